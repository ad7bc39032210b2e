import type { Column, Jobs, Session } from '@tswarp/core';
import { DOUBTFUL } from '../general/verdict.js';
import type { Pause } from '../shards/runner.js';
import type { Tiling } from '../windows/tiling.js';

/** Written in place of the distance of a window with a gap. */
export const HAS_GAP = -(2 ** 99);

export interface TiledDistances {
  /** By position. */
  values: Float32Array | Float64Array;
  tiling: Tiling;
  count: number;
  /** The starts of the windows that have no distance, and of those whose distance is not sure. */
  gaps: number[];
  doubtful: number[];
}

export async function readDistances(
  session: Session,
  tiling: Tiling,
  tiles: Jobs,
  scores: Column,
  count: number,
): Promise<TiledDistances> {
  const odd = await session.select({
    jobs: tiles,
    steps: tiling.stride,
    group: 1,
    scores,
    threshold: DOUBTFUL,
  });
  const [values, positions] = await Promise.all([session.read(scores), session.positions(odd)]);
  const [gaps, doubtful]: number[][] = [[], []];
  for (const position of positions) {
    const start = tiling.start(position);
    if (start < count) (values[position] === HAS_GAP ? gaps : doubtful).push(start);
  }
  return { values, tiling, count, gaps, doubtful };
}

/** A way to get the distance of every window of a batch. */
export interface WindowProfiler {
  batch: number;
  /** The backend's distances are this many times the true ones. */
  unit: number;
  profile(samples: readonly Float64Array[], pause: Pause): Promise<TiledDistances>;
}
