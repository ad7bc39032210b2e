import { gaplessRuns } from '../general/runs.js';
import type { Scaling } from '../windows/scaled-query.js';

/** Overlapping stretches of a batch's samples. They may begin before the stream, which counts as a gap. */
interface Tiles {
  first: number;
  count: number;
  /** From one tile to the next in the stream, and the length of each. */
  stride: number;
  width: number;
}

/** The tiles end to end as a backend takes them: scaled, gaps as zeros, and the runs between gaps. */
export function layOut(
  samples: readonly Float64Array[],
  { origins, unit }: Scaling,
  { first, count, stride, width }: Tiles,
) {
  let hasGaps = first < 0;
  const channels = samples.map((values, c) => {
    const tiles = new Float64Array(count * width);
    const shift = origins[c] * unit;
    for (let t = 0; t < count; t++) {
      const start = first + t * stride;
      const end = Math.min(values.length, start + width);
      if (start < 0) tiles.fill(NaN, t * width, t * width - start);
      for (let i = Math.max(0, start), at = t * width + i - start; i < end; i++, at++) {
        tiles[at] = values[i] * unit - shift;
        if (values[i] - values[i] !== 0) hasGaps = true;
      }
    }
    return tiles;
  });
  const runs = hasGaps ? gaplessRuns(channels) : undefined;
  if (runs)
    for (const tiles of channels)
      for (let i = 0; i < runs.length; i++) if (runs[i] === 0) tiles[i] = 0;
  return { channels, runs };
}
