import type { Arithmetic } from './arithmetic.js';

/** What the points of a series are, and what it costs to match two of them. */
export interface Space {
  readonly name: string;
  /** A point is a list of channels. Costs are squared distances: a measure roots their total. */
  cost<V>(x: Arithmetic<V>, a: readonly V[], b: readonly V[]): V;
}

export const real: Space = {
  name: 'real',
  cost: (x, [a], [b]) => x.square(x.sub(a, b)),
};
