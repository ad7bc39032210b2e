import { exactWindows } from '../exact.js';
import type { Request } from '../request.js';
import type { Goal } from '../select/goal.js';
import type { Arrival } from '../select/search-runner.js';
import type { Tiling } from '../windows/tiling.js';

/**
 * Returns the function that lists the windows whose samples are all equal, in tiles that have some,
 * with their exact distances. Those of one level tie, as all do once normalised, so the earliest win.
 * A match shuts out fewer than `2 * spacing` of them, so the first `top` times that many fill the
 * selection before any later one is reached.
 */
export function flatWindows(request: Request, { stride, length, span }: Tiling, goal: Goal) {
  const distanceAt = (level: number) =>
    exactWindows(request).distance([new Float64Array(length).fill(level)], 0);
  return (samples: Float64Array, tiles: readonly number[], reach: number): Arrival[] => {
    const arrivals: Arrival[] = [];
    const levels = new Map<number, { distance: number; room: number }>();
    for (const tile of tiles) {
      const first = tile * stride;
      const anchor = samples[first + length - 1];
      const level = request.normalizer.mode === 'none' ? anchor : 0;
      if (!levels.has(level))
        levels.set(level, { distance: distanceAt(level), room: 2 * goal.spacing * goal.top });
      const ties = levels.get(level)!;
      if (ties.distance > reach || ties.room <= 0) continue;
      // A flat window lies within the run of equal samples around its tile's anchor.
      let [from, to] = [first + length - 1, first + length];
      while (from > first && samples[from - 1] === anchor) from--;
      while (to < first + span && samples[to] === anchor) to++;
      for (let start = from; start + length <= to; start++) arrivals.push([start, ties.distance]);
      ties.room -= to - from - length + 1;
    }
    return arrivals;
  };
}
