// LB_Keogh over all the cells of a group, in both directions. The two add up to LB_Improved
// (Lemire 2009) once the stream's envelope is widened to hold its projection onto the query's.
import {
  type Arithmetic,
  bandEnvelope,
  byJob,
  byPosition,
  bySample,
  byStep,
  type Column,
  eachBySample,
  type Inputs,
  type Jobs,
  type Operands,
  recordOnce,
  type Rule,
  type Session,
  slice,
  type Symbolic,
} from '@tswarp/core';
import { keoghTerm } from '@tswarp/lower-bounds';
import { raised, type WindowScreen } from './screen.js';
import { innerCells, segmentsOf, type Shape, slidingMean } from './segments.js';
import { slide } from './slide.js';

const framed = (x: Arithmetic<Symbolic>, v: Inputs, sum: Symbolic) =>
  x.mul(x.sub(sum, v.mean), v.scale);

const forwardRule = recordOnce(() => (x, v) => ({
  total: keoghTerm(x, { centre: framed(x, v, v.sum) }, v.lower, v.upper),
}));

const reverseRule = recordOnce(() => (x, v) => {
  const [low, high] = [v.low, v.high].map((end) => framed(x, v, x.mul(end, v.cell)));
  return {
    total: keoghTerm(x, { centre: v.query }, x.min(low, v.leastUpper), x.max(high, v.mostLower)),
  };
});

const raiseRule = recordOnce((isReversed: boolean) => (x, v) => {
  const total = x.mul(v.total, v.cell);
  if (!isReversed) return { bound: raised(x, v, total) };
  // An error of scale also stretches the stream's envelope, by at most this.
  const stretch = x.add(x.mul(v.slack, v.perRoot), 1);
  const reverse = x.div(
    raised(x, { bound: x.constant(0), keep: v.keep, slack: v.slack }, total),
    stretch,
  );
  return {
    bound: x.max(v.bound, x.mul(x.sqrt(x.add(x.square(v.bound), x.square(reverse))), v.keep)),
  };
});

const extremesRule = recordOnce(() => (_, { sample }) => ({ low: sample, high: sample }));
const zerosRule = recordOnce(() => () => ({ low: 0, high: 0 }));

/**
 * The extremes of the `width` cells before each. Near a tile's ends these take in values of other
 * tiles, or zeros, which only widens them.
 */
function streamEnvelope(session: Session, samples: Column, cell: number, width: number) {
  const cells = samples.length / cell;
  const [low, high] = [0, 1].map(() => session.column(cells + 2 * width));
  const jobs = session.jobs([0, width + cells]);
  session.map({
    jobs,
    steps: width,
    rule: zerosRule(),
    operands: {},
    into: eachBySample({ low, high }),
  });
  session.pool({
    values: samples,
    size: cell,
    rule: extremesRule(),
    combine: { low: 'min', high: 'max' },
    into: { low: slice(low, width), high: slice(high, width) },
  });
  return { low: slide(session, low, 'min', width), high: slide(session, high, 'max', width) };
}

const upload = <Item>(session: Session, items: Item[], value: (item: Item) => number) =>
  byStep(session.upload(items.map(value)));

function planForward(session: Session, shape: Shape) {
  const { first, cells } = innerCells(shape);
  const segmentAt = segmentsOf(shape, 1);
  const segments = Array.from({ length: cells }, (_, k) => segmentAt(first + k));
  const lower = upload(session, segments, (segment) => segment.lower);
  return { first, steps: cells, lower, upper: upload(session, segments, ({ upper }) => upper) };
}

function planReverse(session: Session, { query, band, envelope, radius, cell, spared }: Shape) {
  // Runs of rows start where the first sample that they reach begins a cell.
  const firstRow = spared + ((radius + cell * spared - spared) % cell);
  const steps = Math.floor((query.length - spared - firstRow) / cell);
  const rows = Array.from({ length: steps }, (_, k) => firstRow + k * cell);
  const extremes = (values: Float64Array, of: typeof Math.min) =>
    upload(session, rows, (row) => of(...values.subarray(row, row + cell)));
  const width = Math.floor((2 * cell - 2 + 2 * radius) / cell) + 1;
  return {
    first: (firstRow - radius) / cell + width,
    steps,
    width,
    query: upload(session, rows, slidingMean(query, cell)),
    leastUpper: extremes(bandEnvelope(envelope.upper, band).lower, Math.min),
    mostLower: extremes(bandEnvelope(envelope.lower, band).upper, Math.max),
  };
}

/** The query's side of these bounds. */
export class CellBounds {
  private readonly shape: Shape;
  private readonly forward: ReturnType<typeof planForward>;
  private readonly reverse?: ReturnType<typeof planReverse>;

  constructor(session: Session, shape: Shape) {
    this.shape = shape;
    this.forward = planForward(session, shape);
    // A window's envelope says little once the band covers most of it.
    if (shape.radius > 0 && shape.radius <= shape.query.length / 3)
      this.reverse = planReverse(session, shape);
  }

  get canReverse(): boolean {
    return this.reverse !== undefined;
  }

  raiseForward(groups: WindowScreen, jobs: Jobs): void {
    const { first, steps, lower, upper } = this.forward;
    const sum = bySample(groups.windows.samples, first);
    this.raise(groups, jobs, steps, forwardRule(), { sum, lower, upper });
  }

  /** Adds to bounds that hold nothing but the forward direction. `samples` are not pooled. */
  addReverse(groups: WindowScreen, jobs: Jobs, samples: Column): void {
    const { first, steps, width, query, leastUpper, mostLower } = this.reverse!;
    const { cell } = this.shape;
    const release = groups.session.scope();
    const envelope = streamEnvelope(groups.session, samples, cell, width);
    const [low, high] = [bySample(envelope.low, first), bySample(envelope.high, first)];
    this.raise(groups, jobs, steps, reverseRule(), {
      low,
      high,
      cell,
      query,
      leastUpper,
      mostLower,
    });
    release();
  }

  private raise(groups: WindowScreen, jobs: Jobs, steps: number, rule: Rule, along: Operands) {
    const { session, windows } = groups;
    const { bound, slack, keep } = groups.boundOperands;
    const { cell, query } = this.shape;
    const release = session.scope();
    const total = byJob(session.column(jobs.length));
    const operands = { mean: byPosition(windows.mean), scale: byPosition(windows.scale), ...along };
    session.fold({ jobs, steps, rule, operands, combine: { total: 'sum' }, into: { total } });
    session.map({
      jobs,
      steps: 1,
      rule: raiseRule(rule === reverseRule()),
      operands: { total, cell, bound, slack, keep, perRoot: 1 / Math.sqrt(query.length) },
      into: { bound },
    });
    release();
  }
}
