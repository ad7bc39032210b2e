import { type Arithmetic, type Measure, type Window, windowRadius } from '@tswarp/core';
import {
  defineMeasure,
  type Definition,
  named,
  type Points,
  pointsOf,
  type Values,
} from './define-measure.js';
import type { Parameters } from './parameters.js';

export interface Neighbours<V> {
  diagonal: V;
  up: V;
  left: V;
}

export interface Cell<V> extends Points<V>, Neighbours<V> {
  /** The neighbours' further value of this name, where cells hold more than a total. */
  others: (name: string) => Neighbours<V>;
}

/** A cell just outside the grid: above row 0 (`top`), or left of column 0 (`side`). */
export interface Border<V> {
  edge: 'top' | 'side';
  /** The total of the border cell before it; the corner is 0. */
  before: V;
  point: V;
  index: V;
}

export interface GridDefinition<P extends Parameters> extends Definition<P> {
  cell: <V>(x: Arithmetic<V>, cell: Cell<V>, parameters: P) => Values<V>;
  /** Infinity, where not given. */
  border?: <V>(x: Arithmetic<V>, border: Border<V>, parameters: P) => Values<V>;
}

export interface BandOptions {
  /** How far a path may stray from the diagonal. Whole-series calls have no window by default. */
  window?: Window;
}

/** A measure that is a dynamic programme: it says how one cell follows from its neighbours. */
export function gridMeasure<P extends Parameters = Record<never, never>>(
  definition: GridDefinition<P>,
): Measure<Partial<P> & BandOptions> {
  return defineMeasure<P, BandOptions>(definition, ['window'], (recorder, parameters, band) => {
    const { window = 'none' } = band;
    windowRadius(window, 1);
    const cell = recorder((x, inputs) => {
      const others = (name: string) => ({
        diagonal: inputs[`diagonal_${name}`],
        up: inputs[`up_${name}`],
        left: inputs[`left_${name}`],
      });
      const context = { ...pointsOf(x, inputs), ...others('total'), others };
      return named(definition.cell(x, context, parameters));
    });
    const border = (edge: 'top' | 'side') =>
      recorder((x, { before, a, b, i, j }) => {
        const place = edge === 'top' ? { point: b, index: j } : { point: a, index: i };
        const given = named(
          definition.border?.(x, { edge, before, ...place }, parameters) ?? Infinity,
        );
        return Object.fromEntries(Object.keys(cell.outputs).map((v) => [v, given[v] ?? Infinity]));
      });
    return { schedule: 'grid', window, cell, top: border('top'), side: border('side') };
  });
}
