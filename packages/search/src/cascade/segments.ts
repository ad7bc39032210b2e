// The first stages, at every window: LB_PAA a few segments at a time, and LB_Kim. The corners and
// the segments share no sample, so their totals add up.
import { bySample, type Column, type Envelope, type Operand, recordOnce } from '@tswarp/core';
import { kimCorner, paaTerms } from '@tswarp/lower-bounds';
import { eachBySample } from '../windows/frame-windows.js';
import { type Blocks, raised, type WindowScreen } from './screen.js';
import { slide } from './slide.js';

const PER_PASS = [0, 1, 2, 3];
const CORNER = [0, 1, 2];
const WIDE_OPEN = 2 ** 60;

const paaRule = recordOnce((isBound: boolean) => (x, v) => {
  const segments = PER_PASS.map((s) => ({
    mean: x.mul(x.sub(v[`segment${s}`], v.mean), v.scale),
    lower: v[`lower${s}`],
    upper: v[`upper${s}`],
  }));
  const total = x.add(v.total, paaTerms(x, segments, v.width));
  return { total, ...(isBound && { bound: raised(x, v, total) }) };
});

const kimRule = recordOnce(() => (x, v) => {
  const corner = (end: string) =>
    kimCorner(
      x,
      CORNER.map((i) => v[`${end}Query${i}`]),
      CORNER.map((i) => x.mul(x.sub(v[`${end}Sample${i}`], v.mean), v.scale)),
    );
  const total = x.add(v.total, x.add(corner('first'), corner('last')));
  return { total, bound: raised(x, v, total) };
});

interface Segment {
  start: number;
  lower: number;
  upper: number;
}

/** The query's side of these bounds. */
export class Segments {
  readonly width: number;
  readonly hasCorners: boolean;
  /** Those that remove most come first. */
  readonly boundPasses: Segment[][];
  /** The same on the query itself, without its envelope: a guess at the distance, not a bound. */
  readonly guessPasses: Segment[][];
  readonly query: Float64Array;

  constructor(query: Float64Array, envelope: Envelope, radius: number) {
    this.query = query;
    this.hasCorners = radius > 0 && query.length >= 16;
    const inner = query.length - (this.hasCorners ? 2 * CORNER.length : 0);
    this.width = 2 ** Math.max(0, Math.floor(Math.log2(query.length / 16)));
    const count = Math.floor(inner / this.width);
    const first = (query.length - count * this.width) >> 1;
    const mean = (values: Float64Array, start: number) =>
      values.subarray(start, start + this.width).reduce((a, b) => a + b) / this.width;
    const passes = ({ lower, upper }: Envelope) => {
      const segments = Array.from({ length: count }, (_, s) => first + s * this.width).map(
        (start) => ({ start, lower: mean(lower, start), upper: mean(upper, start) }),
      );
      return intoPasses(segments, query);
    };
    this.boundPasses = passes(envelope);
    this.guessPasses = passes({ lower: query, upper: query });
  }
}

/** Orders segments by what a typical value would pay there, sparing neighbours, which say the same. */
function intoPasses(segments: Segment[], query: Float64Array): Segment[][] {
  const typical = [0.05, 0.3, 0.5, 0.7, 0.95].map(
    (
      (sorted) => (share: number) =>
        sorted[Math.floor(share * sorted.length)]
    )(query.toSorted()),
  );
  const worth = segments.map(({ lower, upper }) =>
    typical.reduce((sum, value) => sum + Math.max(0, lower - value, value - upper) ** 2, 0),
  );
  const ordered = segments.map(() => {
    const best = worth.indexOf(Math.max(...worth));
    worth[best] = -1;
    for (const near of [best - 1, best + 1]) if (worth[near] > 0) worth[near] /= 2;
    return segments[best];
  });
  return Array.from({ length: Math.ceil(ordered.length / PER_PASS.length) }, (_, pass) =>
    ordered.slice(pass * PER_PASS.length, (pass + 1) * PER_PASS.length),
  );
}

/** Adds terms up, window by window, in one batch. */
export class SegmentTotals {
  readonly total: Column;
  private readonly screen: WindowScreen;
  private readonly segments: Segments;
  private readonly means: Column;

  constructor(screen: WindowScreen, segments: Segments) {
    this.screen = screen;
    this.segments = segments;
    this.means = slide(screen, screen.windows.tiles, 'mean', segments.width);
    this.total = screen.column();
  }

  addSegments(blocks: Blocks, pass: Segment[], isFirst: boolean, isBound = true): void {
    const operands: Record<string, Operand> = { width: this.segments.width };
    for (const s of PER_PASS) {
      const { start = 0, lower = -WIDE_OPEN, upper = WIDE_OPEN } = pass.at(s) ?? {};
      operands[`segment${s}`] = bySample(this.means, start);
      operands[`lower${s}`] = lower;
      operands[`upper${s}`] = upper;
    }
    this.run(blocks, paaRule(isBound), operands, isFirst);
  }

  addCorners(blocks: Blocks): void {
    const { query } = this.segments;
    const operands: Record<string, Operand> = {};
    for (const i of CORNER) {
      for (const [end, index] of Object.entries({ first: i, last: query.length - 1 - i })) {
        operands[`${end}Query${i}`] = query[index];
        operands[`${end}Sample${i}`] = bySample(this.screen.windows.samples, index);
      }
    }
    this.run(blocks, kimRule(), operands, false);
  }

  /** Overwrites the totals with the Euclidean distance between segment means. */
  guess(blocks: Blocks): Column {
    this.segments.guessPasses.forEach((pass, i) => this.addSegments(blocks, pass, i === 0, false));
    return this.total;
  }

  private run(
    { jobs, size }: Blocks,
    rule: ReturnType<typeof kimRule>,
    operands: Record<string, Operand>,
    isFirst: boolean,
  ): void {
    const { session, windows, boundOperands } = this.screen;
    const { mean, scale, bound } = windows;
    Object.assign(operands, boundOperands, eachBySample({ mean, scale }));
    operands.total = isFirst ? 0 : bySample(this.total);
    const into = eachBySample({ total: this.total, ...('bound' in rule.outputs && { bound }) });
    session.map({ jobs, steps: size, rule, operands, into });
  }
}
