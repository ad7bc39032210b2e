import type { Arithmetic } from './arithmetic.js';
import { checkOption } from './errors.js';

/** One value for each channel. */
export type Point<V> = readonly V[];

/** Takes a window's mean out of its points. It runs in linear time, on sums over the window. */
export interface Frame {
  /** What is summed over the points. */
  terms<V>(x: Arithmetic<V>, point: Point<V>): V[];
  /** From the sums, the values that `apply` needs. */
  solve<V>(x: Arithmetic<V>, sums: readonly V[]): V[];
  apply<V>(x: Arithmetic<V>, point: Point<V>, values: readonly V[]): V[];
}

/** What the points of a series are, and what it costs to match two of them. */
export interface Space {
  readonly name: string;
  readonly channels: number;
  /** Only where points are plain vectors: the factor of each channel's squared difference. */
  readonly weights?: readonly number[];
  /** The squared distance. */
  cost<V>(x: Arithmetic<V>, a: Point<V>, b: Point<V>): V;
  /** At most the cost between `point` and any point whose channels lie within `lower` and `upper`. */
  bound?<V>(x: Arithmetic<V>, point: Point<V>, lower: Point<V>, upper: Point<V>): V;
  /** For GEM: the offset, itself a point, that carries `a` onto `b`. */
  difference?<V>(x: Arithmetic<V>, a: Point<V>, b: Point<V>): V[];
  /** For GEM: the offset that lies `share` of the way from `from` to `to`, and its cost from `from`. */
  blend?<V>(
    x: Arithmetic<V>,
    from: Point<V>,
    to: Point<V>,
    share: number,
  ): { offset: V[]; cost: V };
  /** The normalisations that it offers, by name. Vectors have `z` and `offset` without this. */
  readonly frames?: Readonly<Record<string, Frame>>;
  /** Throws an InputError if these channels are plainly something else, judging by a sample of them. */
  check?(channels: readonly Float64Array[], name: string): void;
  /** Brings a copy of the caller's points into the form that `cost` takes; NaN marks a gap. */
  admit?(channels: readonly Float64Array[]): void;
}

export const sum = <V>(x: Arithmetic<V>, terms: readonly V[]): V =>
  terms.reduce((total, term) => x.add(total, term));

/** Points of one real number for each weight. */
export function vectors(weights: readonly number[]): Space {
  const isValid = Array.isArray(weights) && weights.every((w) => Number.isFinite(w) && w >= 0);
  checkOption(
    isValid && weights.some(Boolean),
    'weights',
    'a list of numbers from 0 up, not all 0',
    weights,
  );
  const squares = <V>(x: Arithmetic<V>, parts: V[]) =>
    sum(
      x,
      parts.map((part, c) =>
        weights[c] === 1 ? x.square(part) : x.mul(x.square(part), weights[c]),
      ),
    );
  const difference = <V>(x: Arithmetic<V>, a: Point<V>, b: Point<V>) =>
    weights.map((_, c) => x.sub(b[c], a[c]));
  return {
    name: weights.length === 1 && weights[0] === 1 ? 'real' : 'vector',
    channels: weights.length,
    weights,
    difference,
    cost: (x, a, b) => squares(x, difference(x, a, b)),
    bound: (x, point, lower, upper) =>
      squares(
        x,
        point.map((value, c) => x.sub(value, x.min(x.max(value, lower[c]), upper[c]))),
      ),
    blend(x, from, to, share) {
      const error = difference(x, from, to).map((part) => x.mul(part, share));
      return { offset: error.map((part, c) => x.add(from[c], part)), cost: squares(x, error) };
    },
  };
}
