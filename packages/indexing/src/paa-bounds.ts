// MINDIST to boxes and LB_PAA to points, many at once, on a float64 backend.
import {
  byJob,
  bySample,
  byStep,
  type Envelope,
  recordOnce,
  roundoff,
  type Session,
} from '@tswarp/core';
import { mindistTerm } from '@tswarp/lower-bounds';
import type { Layout } from './tree.js';

const boxRule = recordOnce(() => (x, v) => ({ total: mindistTerm(x, v) }));
const pointRule = recordOnce(() => (x, { low, lower, upper, width }) => ({
  total: mindistTerm(x, { low, high: low, lower, upper, width }),
}));

/** Outside these, a total has overflowed or is mere rounding. */
const TOTALS = { least: 1e-290, most: 1e300 };

let scratch = new Float64Array();

/** For one query and one tree. It takes backend memory, which the caller frees. */
export class PaaBounds {
  private readonly session: Session;
  private readonly size: number;
  private readonly operands;
  private readonly slack: number;
  private readonly growth: number;

  /** `weights` are by sample. A segment counts with the least of its own. */
  constructor(session: Session, layout: Layout, envelope: Envelope, weights?: Float64Array) {
    const { edges, length } = layout;
    const least = (k: number) =>
      weights?.subarray(edges[k], edges[k + 1]).reduce((a, b) => Math.min(a, b)) ?? 1;
    const widths = layout.widths.map((width, k) => width * least(k));
    const [lower, upper] = [envelope.lower, envelope.upper].map((edge) =>
      byStep(session.upload(layout.point(edge))),
    );
    this.session = session;
    this.size = layout.size;
    this.operands = { lower, upper, width: byStep(session.upload(widths)) };
    // A mean is off by a share of its samples, which are no larger than the query's plus the distance.
    const share = (4 * length + 64) * roundoff('float64');
    const peak = [...envelope.lower, ...envelope.upper].reduce(
      (a, b) => Math.max(a, Math.abs(b)),
      0,
    );
    this.slack = share * peak * Math.sqrt(widths.reduce((sum, width) => sum + width));
    this.growth = 1 + share;
  }

  /** The largest total that a series within this distance, or a box around it, can have. */
  limit(distance: number): number {
    const total = ((distance + this.slack) * this.growth) ** 2;
    return total < TOTALS.most ? Math.max(total, TOTALS.least) : Infinity;
  }

  /** The squared bound of each point, or each box, in these arrays. */
  async totals(
    kind: 'points' | 'boxes',
    arrays: readonly Float64Array[],
  ): Promise<ArrayLike<number>> {
    const { session, size } = this;
    const length = arrays.reduce((sum, values) => sum + values.length, 0);
    if (length === 0) return [];
    if (scratch.length < length) scratch = new Float64Array(length);
    let at = 0;
    for (const values of arrays) {
      scratch.set(values, at);
      at += values.length;
    }
    const pitch = kind === 'boxes' ? 2 * size : size;
    const positions = new Uint32Array(length / pitch);
    for (let job = 0; job < positions.length; job++) positions[job] = job * pitch;
    const release = session.scope();
    const [all, total] = [
      session.upload(scratch.subarray(0, length)),
      session.column(positions.length),
    ];
    session.fold({
      jobs: session.jobs(positions),
      steps: size,
      rule: kind === 'boxes' ? boxRule() : pointRule(),
      operands: { ...this.operands, low: bySample(all), high: bySample(all, size) },
      combine: { total: 'sum' },
      into: { total: byJob(total) },
    });
    const totals = await session.read(total);
    release();
    return totals;
  }
}
