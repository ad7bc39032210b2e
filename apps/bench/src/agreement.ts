import type { Match } from '@tswarp/core';

export type Answer = number | ArrayLike<number>;

export interface Leeway {
  /** Relative; 1e-9 by default. */
  tolerance?: number;
  /** The share of values that may be further off, where float32 can flip a choice. */
  outliers?: number;
}

const toList = (answer: Answer) => (typeof answer === 'number' ? [answer] : answer);

/** Rising. A NaN on either side counts as an infinite error. */
export function relativeErrors(values: ArrayLike<number>, truth: ArrayLike<number>): Float64Array {
  return Float64Array.from(values, (value, i) => {
    const error = value === truth[i] ? 0 : Math.abs((value - truth[i]) / truth[i]);
    return Number.isNaN(error) ? Infinity : error;
  }).sort();
}

/** How two answers differ, if they do. */
export function disagreement(
  ours: Answer,
  theirs: Answer,
  { tolerance = 1e-9, outliers = 0 }: Leeway = {},
): string | undefined {
  const [a, b] = [toList(ours), toList(theirs)];
  if (a.length !== b.length || a.length === 0) return `${a.length} values against ${b.length}`;
  const wrong = relativeErrors(a, b).filter((error) => error > tolerance);
  if (wrong.length <= outliers * a.length) return undefined;
  if (a.length === 1) return `${a[0]} against ${b[0]}`;
  return `${wrong.length} of ${a.length} values differ, at worst by ${wrong.at(-1)} of their size`;
}

export const startsAndDistances = (matches: readonly Match[]) =>
  matches.flatMap(({ start, distance }) => [start, distance]);
