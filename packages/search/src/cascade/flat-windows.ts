import type { Goal } from '../select/goal.js';
import type { Tiling } from '../windows/tiling.js';

/**
 * The starts of the windows whose samples are all equal, in the tiles that have some.
 * They all tie, so the earliest win; and a match shuts out fewer than `2 * spacing` of them, so the
 * first `top` times that many fill the selection before any later one is reached.
 */
export function flatStarts(
  samples: Float64Array,
  { stride, length, span }: Tiling,
  tiles: readonly number[],
  { top, spacing }: Goal,
) {
  const starts: number[] = [];
  for (const tile of tiles) {
    if (starts.length >= 2 * spacing * top) break;
    // A flat window lies within the run of equal samples around its tile's anchor.
    const first = tile * stride;
    const anchor = samples[first + length - 1];
    let [from, to] = [first + length - 1, first + length];
    while (from > first && samples[from - 1] === anchor) from--;
    while (to < first + span && samples[to] === anchor) to++;
    for (let start = from; start + length <= to; start++) starts.push(start);
  }
  return starts;
}
