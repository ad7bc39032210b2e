// LB_Keogh in both directions and DTW itself, for single windows and for blocks alike.
import {
  type Access,
  type Band,
  bandEnvelope,
  byJob,
  byRow,
  bySample,
  byStep,
  cellCount,
  type Column,
  type Jobs,
  type Operands,
  recordOnce,
  type Rule,
  type Session,
  slice,
  transposeBand,
} from '@tswarp/core';
import { intervalCost, keoghTerm, lowerEnd, upperEnd } from '@tswarp/lower-bounds';
import { warpingStep } from '@tswarp/measures/engine';
import { type BlockFrame, readPoint } from './block-frame.js';
import type { WindowScreen } from './screen.js';

const WIDE_OPEN = 2 ** 98;

const keoghRule = recordOnce((isBlock: boolean) => (x, v) => ({
  total: keoghTerm(x, readPoint(x, v, v.sample, isBlock), v.lower, v.upper),
}));

const reverseKeoghRule = recordOnce((isBlock: boolean) => (x, v) => {
  // A block's envelope spans those of its first window and its last.
  const [low, high] = isBlock
    ? [x.min(v.low, v.lastLow), x.max(v.high, v.lastHigh)]
    : [v.low, v.high];
  const lower = lowerEnd(x, readPoint(x, v, low, isBlock));
  const upper = upperEnd(x, readPoint(x, v, high, isBlock));
  return { total: keoghTerm(x, { centre: v.query }, lower, upper) };
});

const pointRule = recordOnce((isBlock: boolean) => (x, v) => {
  const point = readPoint(x, v, v.sample, isBlock);
  return { ...point, top_total: v.top, toll: keoghTerm(x, point, v.lower, v.upper) };
});

const cellRule = recordOnce((isBlock: boolean) => (x, v) => {
  const cost = intervalCost(x, v.query, {
    centre: v.centre,
    radius: isBlock ? v.radius : undefined,
  });
  const neighbours = { diagonal: v.diagonal_total, up: v.up_total, left: v.left_total };
  return { total: warpingStep(x, cost, neighbours) };
});

/** The stream's envelope at radius r: index `i - r` holds the extremes around sample `i`. */
export type StreamEnvelope = Record<'low' | 'high', Column>;

/** The query's side of these bounds for one size of block. Each returns where its totals are. */
export class WarpingBounds {
  readonly size: number;
  readonly cells: number;
  private readonly radius: number;
  private readonly band: Band;
  private readonly columns: Record<'query' | 'lower' | 'upper' | 'top' | 'side', Column>;

  constructor(session: Session, query: Float64Array, band: Band, radius: number, size: number) {
    const { length } = query;
    this.size = size;
    this.radius = radius;
    this.band = { ...band, columns: length + size - 1, to: band.to.map((end) => end + size - 1) };
    this.cells = cellCount(this.band);
    const { lower, upper } = bandEnvelope(query, transposeBand(this.band));
    // Only some of a block's windows visit its first and last columns.
    lower.fill(-WIDE_OPEN, 0, size - 1).fill(-WIDE_OPEN, length);
    upper.fill(WIDE_OPEN, 0, size - 1).fill(WIDE_OPEN, length);
    this.columns = {
      query: session.upload(query),
      lower: session.upload(lower),
      upper: session.upload(upper),
      top: session.upload(new Float64Array(lower.length).fill(Infinity, size - 1)),
      side: session.upload(new Float64Array(length + 1).fill(Infinity, 1)),
    };
  }

  /** At radius 0 this is the Euclidean distance. */
  keogh(screen: WindowScreen, jobs: Jobs, frame: BlockFrame): Access {
    const first = this.size - 1;
    return this.sum(screen, jobs, frame, keoghRule(this.size > 1), this.band.rows - first, {
      sample: bySample(screen.windows.samples, first),
      lower: byStep(slice(this.columns.lower, first)),
      upper: byStep(slice(this.columns.upper, first)),
    });
  }

  reverseKeogh(
    screen: WindowScreen,
    jobs: Jobs,
    frame: BlockFrame,
    { low, high }: StreamEnvelope,
  ): Access {
    const [first, last] = [-this.radius, this.size - 1 - this.radius];
    return this.sum(screen, jobs, frame, reverseKeoghRule(this.size > 1), this.band.rows, {
      query: byStep(this.columns.query),
      low: bySample(low, first),
      high: bySample(high, first),
      lastLow: bySample(low, last),
      lastHigh: bySample(high, last),
    });
  }

  /** Abandons early, counting on LB_Keogh for the columns that are still to come. */
  warp(screen: WindowScreen, jobs: Jobs, { operands, limit }: BlockFrame, into: Column): Access {
    const { query, lower, upper, top, side } = this.columns;
    screen.session.grid({
      jobs,
      band: this.band,
      point: pointRule(this.size > 1),
      cell: cellRule(this.size > 1),
      operands: {
        ...operands,
        sample: bySample(screen.windows.samples),
        query: byRow(query),
        lower: byStep(lower),
        upper: byStep(upper),
        top: byStep(top),
      },
      side: { total: byRow(side) },
      ends: this.size,
      into: { total: bySample(into) },
      limit,
    });
    return bySample(into);
  }

  private sum(
    { session }: WindowScreen,
    jobs: Jobs,
    frame: BlockFrame,
    rule: Rule,
    steps: number,
    along: Operands,
  ) {
    const total = byJob(session.column(jobs.length));
    const operands = { ...frame.operands, ...along };
    session.fold({
      jobs,
      steps,
      rule,
      operands,
      combine: { total: 'sum' },
      into: { total },
      limit: frame.limit,
    });
    return total;
  }
}
