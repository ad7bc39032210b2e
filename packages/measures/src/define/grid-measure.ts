import {
  type Arithmetic,
  checkOption,
  type GridRecipe,
  type Measure,
  type Window,
  windowRadius,
} from '@tswarp/core';
import { gridDriver } from '../run/grid-driver.js';
import { defineMeasure } from './define-measure.js';
import { type Definition, settled } from './definition.js';
import type { Parameters } from './parameters.js';
import { named, type Points, pointsOf, type Values } from './points.js';
import type { IndependenceOption, Kind } from './record-recipe.js';

export interface Neighbours<V> {
  diagonal: V;
  up: V;
  left: V;
}

export interface Cell<V> extends Points<V>, Neighbours<V> {
  /** The neighbours' further value of this name, where cells hold more than a total. */
  others: (name: string) => Neighbours<V>;
  /** What the definition's `weight` gives for this cell. */
  weight: V;
}

/** A cell just outside the grid: above row 0 (`top`), or left of column 0 (`side`). */
export interface Border<V> extends Points<V> {
  edge: 'top' | 'side';
  /** The total of the border cell before it; the corner's values are 0. */
  before: V;
  /** The point beside it, and its index. Nothing of the other series may be read. */
  beside: readonly V[];
  index: V;
}

export interface GridDefinition<P extends Parameters> extends Definition<P> {
  cell: <V>(x: Arithmetic<V>, cell: Cell<V>, parameters: P) => Values<V>;
  /** Infinity, where not given. */
  border?: <V>(x: Arithmetic<V>, border: Border<V>, parameters: P) => Values<V>;
  /** A value that depends only on `lag`, the distance from the diagonal, and the lengths. */
  weight?: <V>(x: Arithmetic<V>, place: Record<'lag' | 'rows' | 'columns', V>, parameters: P) => V;
  /** Where a path may end; at the corner by default. */
  end?: GridRecipe['end'] | ((parameters: P) => GridRecipe['end']);
}

export interface BandOptions extends IndependenceOption {
  /** How far a path may stray from the diagonal. Whole-series calls have no window by default. */
  window?: Window;
  /** The steepest slope of Itakura's parallelogram. */
  itakura?: number;
}

export function gridKind<P extends Parameters>(
  definition: GridDefinition<P>,
): Kind<P, BandOptions> {
  return {
    options: ['window', 'itakura', 'independent'],
    driver: gridDriver,
    record(settings) {
      const { recorder, parameters, shape, use } = settings;
      const { window = 'none', itakura } = shape;
      windowRadius(window, 1);
      checkOption(
        itakura === undefined || (Number.isFinite(itakura) && itakura >= 1),
        'itakura',
        'a slope of at least 1',
        itakura,
      );
      const end = use === 'stretches' ? 'corner' : settled(definition.end ?? 'corner', parameters);

      const cell = recorder((x, inputs) => {
        const others = (name: string) => ({
          diagonal: inputs[`diagonal_${name}`],
          up: inputs[`up_${name}`],
          left: inputs[`left_${name}`],
        });
        const context = pointsOf(x, inputs, settings, {
          ...others('total'),
          others,
          weight: inputs.weight,
        });
        const values = named(definition.cell(x, context, parameters));
        const { diagonal, up, left } = others('best');
        if (end !== 'corner')
          values.best = x.min(
            end === 'lastRow' ? left : x.min(x.min(diagonal, left), up),
            values.total,
          );
        return values;
      });
      const border = (edge: 'top' | 'side') =>
        recorder((x, inputs) => {
          const context = pointsOf(x, inputs, settings, { edge, before: inputs.before });
          const place =
            edge === 'top'
              ? { beside: context.point.b, index: inputs.j }
              : { beside: context.point.a, index: inputs.i };
          const given = named(
            definition.border?.(x, Object.assign(context, place), parameters) ?? Infinity,
          );
          return Object.fromEntries(
            Object.keys(cell.outputs).map((v) => [v, given[v] ?? Infinity]),
          );
        });
      const weight =
        definition.weight &&
        recorder((x, { lag, rows, columns }) => ({
          weight: definition.weight!(x, { lag, rows, columns }, parameters),
        }));
      const results = Object.keys(cell.outputs);
      return {
        schedule: 'grid',
        constraint: { window, itakura },
        end,
        cell,
        results,
        weight,
        top: border('top'),
        side: border('side'),
      };
    },
  };
}

/** A measure that is a dynamic programme: it says how one cell follows from its neighbours. */
export function gridMeasure<P extends Parameters = Record<never, never>>(
  definition: GridDefinition<P>,
): Measure<Partial<P> & BandOptions> {
  return defineMeasure(definition, gridKind(definition));
}
