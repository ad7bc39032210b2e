import {
  bySample,
  fourierSize,
  GAP,
  type Normalization,
  recordOnce,
  replay,
  type Session,
  type Symbolic,
} from '@tswarp/core';
import { DOUBTFUL, TOLERANCE } from '../general/verdict.js';
import type { Request } from '../request.js';
import { correlateWindows, fftDistance } from '../windows/fft-distances.js';
import { FARTHEST, frameRule } from '../windows/frame-rules.js';
import { planFraming, Windows } from '../windows/frame-windows.js';
import { scaleQuery } from '../windows/scaled-query.js';
import { Tiling } from '../windows/tiling.js';
import { HAS_GAP, readDistances, type WindowProfiler } from './window-profiler.js';

/** No window is read twice, so its frame is never stored. */
const distanceRule = recordOnce((mode: Normalization) => (x, v) => {
  const { mean, scale, slack } = replay<Symbolic>(frameRule(mode), x, (name) => v[name]);
  const { squared, error } = fftDistance(x, v, mean, scale);
  const distance = x.sqrt(x.max(squared, 0));
  const doubt = x.add(x.mul(slack, distance), x.mul(error, 0.5));
  const sure = x.select(x.less(doubt, x.mul(squared, v.tolerance)), distance, DOUBTFUL);
  const unclamped = x.select(x.less(x.abs(mean), FARTHEST), sure, DOUBTFUL);
  return { distance: x.select(x.less(v.squares, GAP ** 2 / 2), unclamped, HAS_GAP) };
});

/** Euclidean distances, in a time that hardly depends on the query's length. */
export function fftProfiler(session: Session, request: Request): WindowProfiler {
  const { length } = request;
  const { appetite, precision } = session;
  const query = scaleQuery(request, request.query);

  async function distancesOf(samples: Float64Array, tiling: Tiling) {
    const framing = planFraming(session, request, query, tiling);
    const windows = new Windows(framing, samples);
    const { tiles, tilePositions, bound: distances, count } = windows;
    windows.sumUp(tilePositions);
    const operands = correlateWindows(session, query.channels[0], tiling, windows, tiles);
    session.map({
      jobs: tiles,
      steps: tiling.stride,
      rule: distanceRule(framing.mode),
      operands: {
        tolerance: TOLERANCE[precision],
        ...operands,
        ...windows.frameOperands(tilePositions),
      },
      into: { distance: bySample(distances) },
    });
    return readDistances(session, tiling, tiles, distances, count);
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
      if (found?.gaps.length === 0 && found.doubtful.length * length <= 4 * found.count)
        return found;
      release();
      long = undefined;
      return distancesOf(samples, short);
    },
  };
}
