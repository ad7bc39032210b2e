import type { Session } from '@tswarp/core';
import { FOREIGN } from '@tswarp/measures/engine';
import { exactWindows } from '../exact.js';
import { DOUBTFUL } from '../general/verdict.js';
import { isPlainPathSum, type Request } from '../request.js';
import { batches, type Outcome, type Runner } from '../shards/runner.js';
import { stretchProfiler } from '../stretches/stretch-profiler.js';
import { fftProfiler } from './fft-profiler.js';
import { generalProfiler } from './general-profiler.js';
import { HAS_GAP, type TiledDistances } from './window-profiler.js';

export interface ProfileOutcome extends Outcome {
  from: number;
  /** Missing if the whole shard is deferred, for want of earlier samples. */
  distances?: Float64Array;
  starts?: Float64Array;
  history: number;
  isApproximate: boolean;
}

type Profiling = Omit<Runner<ProfileOutcome>, 'close'>;

/** Copies distances out in stream order, and returns the starts of the doubtful ones. */
function untile({ values, tiling, count }: TiledDistances, unit: number, into: Float64Array) {
  const { stride, pitch } = tiling;
  const doubtful = [];
  for (let first = 0, position = 0; first < count; first += stride, position += pitch) {
    for (let k = 0, end = Math.min(stride, count - first); k < end; k++) {
      const distance = values[position + k];
      if (distance > DOUBTFUL) into[first + k] = distance / unit;
      else if (distance === HAS_GAP) into[first + k] = NaN;
      else doubtful.push(first + k);
    }
  }
  return doubtful;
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
        for (const start of untile(found, profiler.unit, own)) {
          own[start] = exact.distance(samples, start);
          await pause(1);
        }
        skipped += found.skipped;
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
