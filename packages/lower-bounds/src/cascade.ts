import { checkOption, refuseUnknownOptions, type Series } from '@tswarp/core';
import { dtw } from '@tswarp/measures/dtw';
import type { Bound, BoundOptions } from './bound.js';

/** A bound that equals the distance may be rounded above it. */
const ROUNDING = 1 + 1e-9;

export interface Cascade {
  /** The DTW distance, or Infinity if it is above `maxDistance`. */
  (query: Series, candidate: Series, maxDistance?: number): number;
  /** The candidates that each bound has removed so far. */
  readonly pruned: number[];
}

/** Tries the bounds in order, and runs DTW only if none of them is above the cut-off. */
export function cascade(bounds: readonly Bound[], options: BoundOptions = {}): Cascade {
  const isValid = Array.isArray(bounds) && bounds.every((bound) => typeof bound === 'function');
  checkOption(isValid, 'bounds', 'a list of bounds, such as lbKeogh', bounds);
  refuseUnknownOptions(options, ['window', 'itakura'], 'cascade');
  const pruned = bounds.map(() => 0);
  function distance(query: Series, candidate: Series, maxDistance = Infinity): number {
    checkOption(maxDistance >= 0, 'maxDistance', 'a number from 0 up', maxDistance);
    const stage = bounds.findIndex(
      (bound) => bound(query, candidate, options) > maxDistance * ROUNDING,
    );
    if (stage >= 0) pruned[stage]++;
    const found = stage >= 0 ? Infinity : dtw(query, candidate, options);
    return found <= maxDistance ? found : Infinity;
  }
  return Object.assign(distance, { pruned });
}
