import {
  byJob,
  bySample,
  type Column,
  type Jobs,
  type Normalization,
  type Operand,
  type Operands,
  roundoff,
  scanRoundings,
  type Session,
  unitFactor,
  eachBySample,
} from '@tswarp/core';
import type { Request } from '../request.js';
import { censusRule, FARTHEST, frameRule, sumsRule } from './frame-rules.js';
import type { ScaledQuery } from './scaled-query.js';
import type { Tiling } from './tiling.js';

/** Windows on a backend, each read as `(sample - mean) * scale`. Columns go by the tiling's positions. */
export interface Frames extends Record<'samples' | 'mean' | 'scale' | 'slack', Column> {
  /** The first window of each tile. */
  tiles: Jobs;
  /** The best lower bound of each window's distance so far. Gaps and flat windows are `REMOVED`. */
  bound: Column;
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
  return Float64Array.from(spreads).sort()[spreads.length >> 1] ?? 1;
}

/** What stays the same for all windows that meet one channel of a query. */
export function planFraming(
  session: Session,
  { radius, normalizer }: Request,
  query: ScaledQuery,
  tiling: Tiling,
  channel = 0,
) {
  const { length } = tiling;
  const mode = normalizer.mode as Normalization;
  const peak = query.channels[channel].reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  // The query's norm along a path, and the window's, bound how far an error of scale reaches.
  const reach = Math.sqrt(length) * (5 + (radius > 0 || mode !== 'z' ? peak : 0));
  const numbers = { perSample: 1 / length, error: sumError(session, length), reach };
  return { session, tiling, mode, numbers, unit: query.unit, origin: query.origins[channel] };
}

export type Framing = ReturnType<typeof planFraming>;

/** A stream on a backend. Only its samples are there at first; windows are framed on demand. */
export class Windows implements Frames {
  readonly count: number;
  readonly tiles: Jobs;
  readonly samples: Column;
  readonly sum: Column;
  readonly squares: Column;
  readonly mean: Column;
  readonly scale: Column;
  readonly slack: Column;
  readonly bound: Column;
  readonly tilePositions: Uint32Array;
  private readonly framing: Framing;
  private readonly stream: Float64Array;
  private readonly factor: number;

  constructor(framing: Framing, stream: Float64Array) {
    const { session, tiling, mode, unit } = framing;
    const { length, stride, pitch } = tiling;
    this.framing = framing;
    this.stream = stream;
    this.count = stream.length - length + 1;
    const tiles = Math.ceil(this.count / stride);
    this.tilePositions = tiling.firstPositions(tiles);
    this.tiles = session.jobs(this.tilePositions);
    [this.samples, this.sum, this.squares, this.mean, this.scale, this.slack, this.bound] =
      Array.from({ length: 7 }, () => session.column(tiles * pitch));
    const factor = mode === 'z' ? unitFactor(typicalSpread(stream, length)) : unit;
    this.factor = factor;
    const layout = { tiles, stride, pitch, anchor: length - 1 };
    session.tile({ samples: stream, ...layout, factor, into: this.samples });
  }

  /** For jobs at these positions: the query's origin, measured from the anchor of each. */
  origins(positions: Uint32Array): Operand {
    const { session, tiling, mode, origin } = this.framing;
    if (mode !== 'none') return 0;
    const values = Float64Array.from(positions, (position) => {
      const anchor = tiling.tile(position) * tiling.stride + tiling.length - 1;
      const value = (origin - this.stream[anchor]) * this.factor || 0;
      return Math.max(-FARTHEST, Math.min(FARTHEST, value));
    });
    return byJob(session.upload(values));
  }

  /** Sums the windows of these tiles. */
  sumUp(tilePositions: Uint32Array): void {
    const { session, tiling } = this.framing;
    session.scan({
      jobs: session.jobs(tiling.runsOf(tilePositions)),
      length: tiling.length,
      count: tiling.run,
      rule: sumsRule(),
      operands: { sample: bySample(this.samples) },
      into: { sum: this.sum, squares: this.squares },
    });
  }

  /** What `frameRule` reads, for jobs at these positions. Bounds start at `floor`. */
  frameOperands(positions: Uint32Array, floor: Operand = 0): Operands {
    const [sum, squares] = [bySample(this.sum), bySample(this.squares)];
    return { sum, squares, origin: this.origins(positions), floor, ...this.framing.numbers };
  }

  /** Frames `size` windows from each position on, in tiles that are summed up. */
  frame(positions: Uint32Array, size: number, floor?: Operand): Jobs {
    const { session, mode } = this.framing;
    const { mean, scale, slack, bound } = this;
    const jobs = session.jobs(positions);
    session.map({
      jobs,
      steps: size,
      rule: frameRule(mode),
      operands: this.frameOperands(positions, floor),
      into: eachBySample({ mean, scale, slack, bound }),
    });
    return jobs;
  }

  frameAll(): void {
    this.sumUp(this.tilePositions);
    this.frame(this.tilePositions, this.framing.tiling.stride);
  }

  /**
   * Counts the windows that hold a gap, and lists the tiles with a window whose samples are all
   * equal. The tiles are summed up, and include all that hold a gap.
   */
  async census(tilePositions = this.tilePositions) {
    const { session, tiling } = this.framing;
    const { length } = tilePositions;
    const census = session.column(2 * length);
    session.fold({
      jobs: session.jobs(tilePositions),
      steps: tiling.stride,
      rule: censusRule(),
      operands: { squares: bySample(this.squares) },
      combine: { gaps: 'sum', flats: 'sum' },
      into: { gaps: byJob(census), flats: byJob(census, length) },
    });
    const counts = await session.read(census);
    // The last tile runs past the stream's end, which reads as a gap.
    let skipped = this.count - this.tiles.length * tiling.stride;
    const flatTiles = [];
    for (let k = 0; k < length; k++) {
      skipped += counts[k];
      if (counts[length + k] > 0) flatTiles.push(tiling.tile(tilePositions[k]));
    }
    return { skipped, flatTiles };
  }
}
