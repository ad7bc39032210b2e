// The query's side of LB_PAA for groups of `cell` adjacent windows.
import type { Band, Envelope } from '@tswarp/core';

const SEGMENTS = 16;
export const SEGMENTS_A_PASS = 4;
/** After these, so few groups are left that a fold over all their cells is cheaper. */
const BOUND_PASSES = 2;

/** A query as the sieve needs it. */
export interface Shape {
  query: Float64Array;
  band: Band;
  envelope: Envelope;
  radius: number;
  cell: number;
  /** The samples at each end that are left to LB_Kim. */
  spared: number;
}

/** Where it starts, in cells from a group's first, and the range of the query's means there. */
export interface Segment {
  start: number;
  lower: number;
  upper: number;
}

export interface Segments {
  /** Of each, in cells and in samples. */
  width: number;
  samples: number;
  /** Those that remove most come first. */
  boundPasses: Segment[][];
  /** The same on the query itself, without its envelope: a guess at the distance, not a bound. */
  guessPasses: Segment[][];
}

/** Returns the mean of the `width` values from a start on. */
export function slidingMean(values: Float64Array, width: number) {
  const sums = new Float64Array(values.length + 1);
  for (let i = 0; i < values.length; i++) sums[i + 1] = sums[i] + values[i];
  return (start: number) => (sums[start + width] - sums[start]) / width;
}

/** Orders segments by what a typical value would pay there, sparing neighbours, which say the same. */
function intoPasses(segments: Segment[], typical: number[]): Segment[][] {
  const worth = segments.map(({ lower, upper }) =>
    typical.reduce((sum, value) => sum + Math.max(0, lower - value, value - upper) ** 2, 0),
  );
  const ordered = segments.map(() => {
    const best = worth.indexOf(Math.max(...worth));
    worth[best] = -1;
    for (const near of [best - 1, best + 1]) if (worth[near] > 0) worth[near] /= 2;
    return segments[best];
  });
  return Array.from({ length: Math.ceil(ordered.length / SEGMENTS_A_PASS) }, (_, pass) =>
    ordered.slice(pass * SEGMENTS_A_PASS, (pass + 1) * SEGMENTS_A_PASS),
  );
}

/** The cells that every window of a group holds, but for those at its ends. */
export function innerCells({ query: { length }, cell, spared }: Shape) {
  const first = Math.ceil((cell - 1 + spared) / cell);
  return { first, cells: Math.floor((length - spared) / cell) - first };
}

/** Returns the segment of `width` cells at a start, with the range of its envelope in any window. */
export function segmentsOf({ envelope, cell }: Shape, width: number) {
  const [lowerAt, upperAt] = [envelope.lower, envelope.upper].map((values) =>
    slidingMean(values, width * cell),
  );
  return (start: number): Segment => {
    let [lower, upper] = [Infinity, -Infinity];
    for (let window = 0; window < cell; window++) {
      lower = Math.min(lower, lowerAt(start * cell - window));
      upper = Math.max(upper, upperAt(start * cell - window));
    }
    return { start, lower, upper };
  };
}

export function planSegments(shape: Shape): Segments {
  const { query, cell } = shape;
  const { first, cells } = innerCells(shape);
  const width = 2 ** Math.max(0, Math.floor(Math.log2(query.length / cell / SEGMENTS)));
  const count = Math.floor(cells / width);
  const starts = Array.from(
    { length: count },
    (_, s) => first + ((cells - count * width) >> 1) + s * width,
  );
  const bounding = starts.map(segmentsOf(shape, width));
  const meanAt = slidingMean(query, width * cell);
  const guessing = starts.map((start) => {
    const mean = meanAt(start * cell - (cell >> 1));
    return { start, lower: mean, upper: mean };
  });
  const means = Float64Array.from(guessing, ({ lower }) => lower).sort();
  const typical = [0.05, 0.3, 0.5, 0.7, 0.95].map((share) => means[Math.floor(share * count)]);
  return {
    width,
    samples: width * cell,
    boundPasses: intoPasses(bounding, typical).slice(0, BOUND_PASSES),
    guessPasses: intoPasses(guessing, typical),
  };
}
