import { bySample, fourierSize, GAP, recordOnce, type Session } from '@tswarp/core';
import { DOUBTFUL, TOLERANCE } from '../general/verdict.js';
import type { Request } from '../request.js';
import { correlateWindows, fftDistance } from '../windows/fft-distances.js';
import { FARTHEST } from '../windows/frame-rules.js';
import { planFraming, Windows } from '../windows/frame-windows.js';
import { scaleQuery } from '../windows/scaled-query.js';
import { Tiling } from '../windows/tiling.js';
import { HAS_GAP, type WindowProfiler } from './window-profiler.js';

const distanceRule = recordOnce(() => (x, v) => {
  const { squared, error } = fftDistance(x, v);
  const distance = x.sqrt(x.max(squared, 0));
  const doubt = x.add(x.mul(v.slack, distance), x.mul(error, 0.5));
  const sure = x.select(x.less(doubt, x.mul(squared, v.tolerance)), distance, DOUBTFUL);
  const unclamped = x.select(x.less(x.abs(v.mean), FARTHEST), sure, DOUBTFUL);
  return { distance: x.select(x.less(v.squares, GAP ** 2 / 2), unclamped, HAS_GAP) };
});

/** Euclidean distances, in a time that hardly depends on the query's length. */
export function fftProfiler(session: Session, request: Request): WindowProfiler {
  const { length } = request;
  const { appetite, precision } = session;
  const query = scaleQuery(request, request.query);

  async function distancesOf(samples: Float64Array, tiling: Tiling) {
    const windows = new Windows(planFraming(session, request, query, tiling), samples);
    windows.frameAll();
    const { skipped } = await windows.census();
    const { tiles, bound: distances, count } = windows;
    const along = { jobs: tiles, steps: tiling.stride };
    const operands = correlateWindows(session, query.channels[0], tiling, windows, tiles);
    session.map({
      ...along,
      rule: distanceRule(),
      operands: { ...operands, tolerance: TOLERANCE[precision] },
      into: { distance: bySample(distances) },
    });
    const unsure = await session.select({
      ...along,
      group: 1,
      scores: distances,
      threshold: DOUBTFUL,
    });
    const doubtful = unsure.length - (tiles.length * tiling.stride - count);
    return { values: await session.read(distances), tiling, count, skipped, doubtful };
  }

  // Long tiles overlap less, but a gap, a flat run or a jump then spoils the windows around it too.
  const short = Tiling.anchored(length);
  const runs = Math.floor((fourierSize(Math.max(4 * length, 512)) + 1) / length) - 1;
  let long =
    precision === 'float64' && length <= appetite.values / 32
      ? Tiling.anchored(length, { runs })
      : undefined;
  return {
    batch: (long ?? short).batchForFft(appetite),
    unit: query.unit,
    async profile([samples]) {
      const release = session.scope();
      const found = long && (await distancesOf(samples, long));
      if (found?.skipped === 0 && found.doubtful * length <= 4 * found.count) return found;
      release();
      long = undefined;
      return distancesOf(samples, short);
    },
  };
}
