import type { Arithmetic, Properties, Space } from '@tswarp/core';
import type { Parameters, Range } from './parameters.js';

/** What all kinds of measure may say about themselves. */
export interface Definition<P extends Parameters> {
  name?: string;
  defaults?: P;
  ranges?: { [Name in keyof P]?: Range };
  properties?: Properties | ((parameters: P) => Properties);
  /** The distance grows as this power of the length. By default 1, as a plain sum does. */
  growth?: number | ((parameters: P) => number);
  /** Samples at each end that serve only as neighbours; `nextA` and `nextB` need one. */
  margin?: number;
  needsEqualLengths?: boolean;
  /** Whether each channel is z-normalised first. */
  normalizes?: boolean;
  /** `smaller`: the smaller total of both directions. `divergence`: less the mean of each series' own. */
  both?: (parameters: P) => 'smaller' | 'divergence' | undefined;
  /** Where a cell holds its total in another form: reads it from the last cell's values. */
  readout?: <V>(x: Arithmetic<V>, last: Readonly<Record<string, V>>, parameters: P) => V;
  /** Turns the last total into the distance. `last` holds any further values, `rows` and `columns`. */
  finish?: <V>(
    x: Arithmetic<V>,
    total: V,
    last: Readonly<Record<string, V>>,
    parameters: P,
    space: Space,
  ) => V;
}

export const settled = <P, T>(value: T | ((parameters: P) => T), parameters: P): T =>
  typeof value === 'function' ? (value as (parameters: P) => T)(parameters) : value;
