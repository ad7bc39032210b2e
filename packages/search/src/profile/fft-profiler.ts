import { bySample, GAP, recordOnce, type Session } from '@tswarp/core';
import { DOUBTFUL, TOLERANCE } from '../general/window-judge.js';
import type { Request } from '../request.js';
import { correlateWindows, fftDistance } from '../windows/fft-distances.js';
import { FARTHEST } from '../windows/frame-rules.js';
import { windowFramer } from '../windows/frame-windows.js';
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
  const query = scaleQuery(request, request.query);
  const tiling = new Tiling(request.length, 1, 0);
  const frame = windowFramer(session, request, query, tiling);
  return {
    tiling,
    batch: tiling.batch(session.appetite.values),
    unit: query.unit,
    async profile([samples]) {
      const windows = await frame(samples);
      const { tiles, bound: distances, count, skipped } = windows;
      const operands = correlateWindows(session, query.channels[0], tiling, windows, tiles);
      session.map({
        jobs: tiles,
        steps: tiling.stride,
        rule: distanceRule(),
        operands: { ...operands, tolerance: TOLERANCE[session.precision] },
        into: { distance: bySample(distances) },
      });
      return { values: await session.read(distances), count, skipped };
    },
  };
}
