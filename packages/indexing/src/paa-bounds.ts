// MINDIST to boxes and LB_PAA to points, for many queries at once, on a float64 backend.
import { byJob, bySample, type Envelope, recordOnce, roundoff, type Session } from '@tswarp/core';
import { mindistTerm } from '@tswarp/lower-bounds';
import type { Layout } from './tree.js';

/** A query as the series of one tree see it. */
export interface Outline {
  samples: Float64Array;
  envelope: Envelope;
  /** By sample. A segment counts with the least of its own. */
  weights?: Float64Array;
}

/** Points or boxes, in arrays of one length, to be bounded for each of these queries. */
export interface Meeting {
  arrays: readonly Float64Array[];
  queries: readonly number[];
}

const boxRule = recordOnce(() => (x, v) => ({ total: mindistTerm(x, v) }));
const pointRule = recordOnce(() => (x, { low, lower, upper, width }) => ({
  total: mindistTerm(x, { low, high: low, lower, upper, width }),
}));

/** Outside these, a total has overflowed or is mere rounding. */
const TOTALS = { least: 1e-290, most: 1e300 };

let scratch = new Float64Array();

/** Uploading copies, so one buffer serves every call. */
function joined(arrays: readonly Float64Array[]): Float64Array {
  const length = arrays.reduce((sum, values) => sum + values.length, 0);
  if (scratch.length < length) scratch = new Float64Array(length);
  let at = 0;
  for (const values of arrays) {
    scratch.set(values, at);
    at += values.length;
  }
  return scratch.subarray(0, length);
}

function segmentWeights({ widths, edges }: Layout, weights?: Float64Array): Float64Array {
  const least = (k: number) =>
    weights?.subarray(edges[k], edges[k + 1]).reduce((a, b) => Math.min(a, b)) ?? 1;
  return widths.map((width, k) => width * least(k));
}

const peak = (values: Float64Array) => values.reduce((a, b) => Math.max(a, Math.abs(b)), 0);

/** For one tree. It takes backend memory, which the caller frees. */
export class PaaBounds {
  private readonly session: Session;
  private readonly size: number;
  private readonly columns;
  private readonly slacks: number[];
  private readonly growth: number;
  private lists = new Int32Array();

  constructor(session: Session, layout: Layout, queries: readonly Outline[]) {
    const widths = queries.map(({ weights }) => segmentWeights(layout, weights));
    const means = (of: (query: Outline) => Float64Array) =>
      session.upload(joined(queries.map((query) => layout.point(of(query)))));
    this.session = session;
    this.size = layout.size;
    this.columns = {
      lower: means(({ envelope }) => envelope.lower),
      upper: means(({ envelope }) => envelope.upper),
      width: session.upload(joined(widths)),
    };
    // A mean is off by a share of its samples, which are no larger than the query's plus the distance.
    const share = (4 * layout.length + 64) * roundoff('float64');
    this.slacks = queries.map(
      ({ samples }, q) =>
        share * peak(samples) * Math.sqrt(widths[q].reduce((sum, width) => sum + width)),
    );
    this.growth = 1 + share;
  }

  /** The largest total that a series within this distance of the query, or a box around it, can have. */
  limit(query: number, distance: number): number {
    const total = ((distance + this.slacks[query]) * this.growth) ** 2;
    return total < TOTALS.most ? Math.max(total, TOTALS.least) : Infinity;
  }

  /** Squared bounds: by meeting, then by query, then by point or box. */
  async run(kind: 'points' | 'boxes', meetings: readonly Meeting[]) {
    const { session, size } = this;
    const pitch = kind === 'boxes' ? 2 * size : size;
    const counts = meetings.map(({ arrays }) => (arrays.length * arrays[0].length) / pitch);
    const count = meetings.reduce((sum, { queries }, m) => sum + queries.length * counts[m], 0);
    if (this.lists.length < 2 * count) this.lists = new Int32Array(4 * count);
    const [positions, offsets] = [0, count].map((at) => this.lists.subarray(at, at + count));
    for (let m = 0, job = 0, first = 0; m < meetings.length; first += counts[m++]) {
      const own = new Int32Array(counts[m]);
      for (let k = 0; k < own.length; k++) own[k] = (first + k) * pitch;
      for (const query of meetings[m].queries) {
        positions.set(own, job);
        offsets.fill(query * size, job, (job += own.length));
      }
    }
    const release = session.scope();
    const all = session.upload(joined(meetings.flatMap(({ arrays }) => arrays)));
    const starts = session.jobs(offsets);
    const ofQueries = Object.entries(this.columns).map(
      ([name, column]) => [name, { ...bySample(column), starts }] as const,
    );
    const total = session.column(count);
    session.fold({
      jobs: session.jobs(positions),
      steps: size,
      rule: kind === 'boxes' ? boxRule() : pointRule(),
      operands: { ...Object.fromEntries(ofQueries), low: bySample(all), high: bySample(all, size) },
      combine: { total: 'sum' },
      into: { total: byJob(total) },
    });
    const totals = await session.read(total);
    release();
    return totals;
  }
}
