import type { Pause } from '../shards/runner.js';
import type { Tiling } from '../windows/tiling.js';

/** Written in place of the distance of a window with a gap. */
export const HAS_GAP = -(2 ** 99);

export interface TiledDistances {
  /** By position. */
  values: ArrayLike<number>;
  tiling: Tiling;
  count: number;
  skipped: number;
}

/** A way to get the distance of every window of a batch. */
export interface WindowProfiler {
  batch: number;
  /** The backend's distances are this many times the true ones. */
  unit: number;
  profile(samples: readonly Float64Array[], pause: Pause): Promise<TiledDistances>;
}
