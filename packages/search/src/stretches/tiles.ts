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
export function layOut<List extends Float32Array | Float64Array>(
  samples: readonly Float64Array[],
  { origins, unit }: Scaling,
  { first, count, stride, width }: Tiles,
  List: new (length: number) => List,
) {
  const channels = samples.map(() => new List(count * width));
  let runs: List | undefined;
  for (let t = 0; t < count; t++) {
    const start = first + t * stride;
    const own = samples.map((values) => values.subarray(Math.max(0, start), start + width));
    const at = t * width + Math.max(0, -start);
    const areFinite = own.map((values, c) =>
      scaleInto(channels[c], at, values, unit, origins[c] * unit),
    );
    if (start >= 0 && areFinite.every(Boolean)) continue;
    runs ??= new List(count * width).fill(width) as List;
    runs.fill(0, t * width, at).set(gaplessRuns(own) ?? own[0].map((_, i) => i + 1), at);
  }
  return { channels, runs };
}

/** Returns whether all values are finite; others are left out. */
function scaleInto(
  into: Float32Array | Float64Array,
  at: number,
  values: Float64Array,
  unit: number,
  shift: number,
): boolean {
  let areFinite = true;
  for (let i = 0; i < values.length; i++) {
    if (Number.isFinite(values[i])) into[at + i] = values[i] * unit - shift;
    else areFinite = false;
  }
  return areFinite;
}
