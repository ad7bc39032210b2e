import type { Tiling } from '../windows/tiling.js';

/** The starts of the windows whose samples are all equal, looking only at tiles that have some. */
export function flatStarts(
  samples: Float64Array,
  { stride, length, span }: Tiling,
  flats: ArrayLike<number>,
) {
  const starts: number[] = [];
  for (let tile = 0; tile < flats.length; tile++) {
    if (flats[tile] === 0) continue;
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
