import type { Session } from '@tswarp/core';
import { FOREIGN } from '@tswarp/measures/engine';
import { exactWindows } from '../exact.js';

import { isPlainPathSum, type Request } from '../request.js';
import { batches, type Outcome, type Runner } from '../shards/runner.js';
import { stretchProfiler } from '../stretches/stretch-profiler.js';
import { fftProfiler } from './fft-profiler.js';
import { generalProfiler } from './general-profiler.js';
import type { TiledDistances } from './window-profiler.js';

export interface ProfileOutcome extends Outcome {
  from: number;
  /** Missing if the whole shard is deferred, for want of earlier samples. */
  distances?: Float64Array;
  starts?: Float64Array;
  history: number;
  isApproximate: boolean;
}

type Profiling = Omit<Runner<ProfileOutcome>, 'close'>;

/** Copies distances out in stream order. */
function untile({ values, tiling, count, gaps }: TiledDistances, unit: number, into: Float64Array) {
  const { stride, pitch } = tiling;
  for (let first = 0, position = 0; first < count; first += stride, position += pitch) {
    into.set(values.subarray(position, position + Math.min(stride, count - first)), first);
  }
  if (unit !== 1) for (let start = 0; start < count; start++) into[start] /= unit;
  for (const start of gaps) into[start] = NaN;
}

function windowRunner(session: Session, request: Request): Profiling {
  const profiler = (
    isPlainPathSum(request) && request.radius === 0 ? fftProfiler : generalProfiler
  )(session, request);
  const exact = exactWindows(request);
  return {
    batch: profiler.batch,
    async run(shard, pauseShard) {
      const distances = new Float64Array(shard.to - shard.from);
      let skipped = 0;
      for (const { from, samples, pause } of batches(shard, profiler.batch, pauseShard)) {
        const release = session.scope();
        const found = await profiler.profile(samples, pause);
        release();
        const own = distances.subarray(from - shard.from);
        untile(found, profiler.unit, own);
        for (const start of found.doubtful) {
          own[start] = exact.distance(samples, start);
          await pause(1);
        }
        skipped += found.gaps.length;
        await pause(1);
      }
      return {
        skipped,
        deferred: [],
        from: shard.from,
        distances,
        history: 0,
        isApproximate: session.precision === 'float32',
      };
    },
  };
}

function stretchRunner(session: Session, request: Request): Profiling {
  const profiler = stretchProfiler(session, request);
  return {
    batch: profiler.batch,
    async run(shard, pauseShard) {
      const { from, to, history } = shard;
      const outcome = {
        from,
        history,
        skipped: 0,
        deferred: [],
        isApproximate: session.precision === 'float32',
      };
      const [distances, starts] = [new Float64Array(to - from), new Float64Array(to - from)];
      for (const part of batches(shard, Math.max(profiler.batch, 4 * history), pauseShard)) {
        const found = await profiler.profile(part);
        if (found.starts.includes(FOREIGN))
          return { ...outcome, skipped: 0, deferred: [{ from, to }] };
        distances.set(found.distances, part.from - from);
        starts.set(found.starts, part.from - from);
        outcome.skipped += found.gaps;
        await part.pause(1);
      }
      return { ...outcome, distances, starts };
    },
  };
}

export const profileRunner = (session: Session, request: Request): Profiling =>
  (request.findsStretches ? stretchRunner : windowRunner)(session, request);
