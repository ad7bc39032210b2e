import { checkOption, floorShare } from '@tswarp/core';
import type { SearchOptions } from '../options.js';
import type { Request } from '../request.js';

/** Which matches a search is after. Plain data. */
export interface Goal {
  top: number;
  maxDistance: number;
  overlap: number;
  /** Two windows can both be kept if their starts are at least this far apart. */
  spacing: number;
  /** Distances are ranked rounded to this, so that rounding noise does not order exact repeats. */
  quantum: number;
  countsPruning: boolean;
}

export interface Candidate {
  start: number;
  distance: number;
}

export const rank = ({ quantum }: Goal, distance: number): number =>
  quantum > 0 && distance < quantum * 2 ** 50 ? Math.round(distance / quantum) * quantum : distance;

export function createGoal({ query, normalization }: Request, options: SearchOptions): Goal {
  const { maxDistance = Infinity, overlap = 0, pruning = false } = options;
  const { top = options.maxDistance === undefined ? 1 : Infinity } = options;
  const isWithin = (value: unknown, least: number, most: number) =>
    typeof value === 'number' && value >= least && value <= most;
  checkOption(
    isWithin(top, 1, Infinity) && Math.floor(top) === top,
    'top',
    'a whole number from 1 up',
    top,
  );
  checkOption(isWithin(maxDistance, 0, Infinity), 'maxDistance', 'a number from 0 up', maxDistance);
  checkOption(isWithin(overlap, 0, 1), 'overlap', 'a number from 0 to 1', overlap);
  checkOption(typeof pruning === 'boolean', 'pruning', 'true or false', pruning);

  // Without `z`, distances keep the data's units, and so must the rounding.
  const peak = query.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return {
    top,
    maxDistance,
    overlap,
    spacing: Math.max(1, query.length - floorShare(overlap, query.length)),
    quantum: 1e-9 * { z: 1, offset: peak, none: 0 }[normalization],
    countsPruning: pruning,
  };
}
