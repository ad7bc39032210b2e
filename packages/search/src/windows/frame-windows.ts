import {
  type Access,
  byJob,
  bySample,
  type Column,
  type Jobs,
  type Normalization,
  roundoff,
  scanRoundings,
  type Session,
  unitFactor,
} from '@tswarp/core';
import type { Request } from '../request.js';
import { censusRule, FARTHEST, frameRule, sumsRule } from './frame-rules.js';
import type { ScaledQuery } from './scaled-query.js';
import type { Tiling } from './tiling.js';

/** Every window of some samples, on a backend. Columns are indexed by the tiling's positions. */
export interface Windows extends Record<'samples' | 'sum' | 'squares', Column> {
  count: number;
  /** The first window of each tile. */
  tiles: Jobs;
  mean: Column;
  scale: Column;
  slack: Column;
  /** The best lower bound of each window's distance so far. Gaps and flat windows are `REMOVED`. */
  bound: Column;
  /** The windows that hold a gap. */
  skipped: number;
  /** For each tile, its windows whose samples are all equal. */
  flats: ArrayLike<number>;
  hasFlats: boolean;
}

/** The relative error of a window's sum, with room for the roundings around it. */
export const sumError = (session: Session, length: number): number =>
  (scanRoundings(length) + 16) * roundoff(session.precision);

/** A typical difference within a window, from a few places, so that spikes do not count. */
function typicalSpread(samples: Float64Array, length: number): number {
  const spreads = [];
  for (let probe = 0; probe < 32; probe++) {
    const start = Math.floor((probe / 32) * (samples.length - length));
    const spread = Math.abs(samples[start + (length >> 1)] - samples[start]);
    if (spread > 0 && spread < Infinity) spreads.push(spread);
  }
  return spreads.sort((a, b) => a - b)[spreads.length >> 1] ?? 1;
}

export const eachBySample = (columns: Record<string, Column>): Record<string, Access> =>
  Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, bySample(column)]));

/** Returns the function that puts a stream on the backend and works out its windows' frames. */
export function windowFramer(
  session: Session,
  request: Request,
  query: ScaledQuery,
  tiling: Tiling,
  channel = 0,
) {
  const { length, stride, pitch, margin } = tiling;
  const { radius } = request;
  const normalization = request.normalizer.mode as Normalization;
  const peak = query.channels[channel].reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  // The query's norm along a path, and the window's, bound how far an error of scale reaches.
  const reach = Math.sqrt(length) * (5 + (radius > 0 || normalization !== 'z' ? peak : 0));
  const numbers = { perSample: 1 / length, error: sumError(session, length), reach };

  return async (stream: Float64Array): Promise<Windows> => {
    const count = stream.length - length + 1;
    const tileCount = Math.ceil(count / stride);
    const tiles = session.jobs(tiling.firstPositions(tileCount));
    const [samples, sum, squares, mean, scale, slack, bound] = Array.from({ length: 7 }, () =>
      session.column(tileCount * pitch),
    );
    const anchor = length - 1;
    const factor = normalization === 'z' ? unitFactor(typicalSpread(stream, length)) : query.unit;
    session.tile({
      samples: stream,
      tiles: tileCount,
      stride,
      pitch,
      first: -margin,
      anchor,
      factor,
      into: samples,
    });
    session.scan({
      jobs: tiling.run === stride ? tiles : session.jobs(tiling.runPositions(tileCount)),
      length,
      count: tiling.run,
      rule: sumsRule(),
      operands: { sample: bySample(samples) },
      into: { sum, squares },
    });

    const origin = (start: number) =>
      Math.max(
        -FARTHEST,
        Math.min(FARTHEST, (query.origins[channel] - stream[start + anchor]) * factor || 0),
      );
    session.map({
      jobs: tiles,
      steps: stride,
      rule: frameRule(normalization),
      operands: {
        ...numbers,
        ...eachBySample({ sum, squares }),
        origin:
          normalization === 'none'
            ? byJob(
                session.upload(new Float64Array(tileCount).map((_, tile) => origin(tile * stride))),
              )
            : 0,
      },
      into: eachBySample({ mean, scale, slack, bound }),
    });

    const census = session.column(2 * tileCount);
    session.fold({
      jobs: tiles,
      steps: stride,
      rule: censusRule(),
      operands: { squares: bySample(squares) },
      combine: { gaps: 'sum', flats: 'sum' },
      into: { gaps: byJob(census), flats: byJob(census, tileCount) },
    });
    const counts = await session.read(census);
    // The last tile runs past the stream's end, which reads as a gap.
    let skipped = count - tileCount * stride;
    let hasFlats = false;
    for (let tile = 0; tile < tileCount; tile++) {
      skipped += counts[tile];
      hasFlats ||= counts[tileCount + tile] > 0;
    }
    const flats = counts.subarray(tileCount);
    return {
      count,
      tiles,
      samples,
      sum,
      squares,
      mean,
      scale,
      slack,
      bound,
      skipped,
      flats,
      hasFlats,
    };
  };
}
