import { checkOption, floorShare } from '@tswarp/core';
import type { SearchOptions } from '../options.js';
import type { Request } from '../request.js';

/** Which matches a search is after. Plain data. */
export interface Goal {
  top: number;
  maxDistance: number;
  overlap: number;
  /** The samples in the longest match. */
  longest: number;
  /** Two matches can both be kept if their ends are at least this far apart. */
  spacing: number;
  /** Distances are ranked rounded to this, so that rounding noise does not order exact repeats. */
  quantum: number;
  countsPruning: boolean;
}

export const rank = ({ quantum }: Goal, distance: number): number =>
  quantum > 0 && Math.abs(distance) < quantum * 2 ** 50
    ? Math.round(distance / quantum) * quantum
    : distance;

export function createGoal(
  requests: readonly Request[],
  options: SearchOptions,
  longest: number,
): Goal {
  const [{ query, normalizer, recipe, findsStretches }] = requests;
  const hasOneLength = !findsStretches && requests.every(({ length }) => length === longest);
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
  const peak = query.reduce(
    (all, values) => values.reduce((most, v) => Math.max(most, Math.abs(v)), all),
    0,
  );
  const shared = !hasOneLength && overlap < 1 ? 0 : floorShare(overlap, longest);
  return {
    top,
    maxDistance,
    overlap,
    longest,
    spacing: Math.max(1, longest - shared),
    quantum:
      1e-9 *
      {
        z: 1,
        frame: 1,
        offset: recipe.properties.scalesWithData ? peak : Math.min(1, peak),
        none: 0,
      }[normalizer.mode],
    countsPruning: pruning,
  };
}
