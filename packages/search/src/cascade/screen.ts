import {
  type Arithmetic,
  byJob,
  bySample,
  type Column,
  type Inputs,
  type Jobs,
  recordOnce,
  roundoff,
  type Session,
  type Symbolic,
} from '@tswarp/core';
import type { Limit } from '../select/threshold.js';
import { REMOVED, UNSURE } from '../windows/frame-rules.js';
import type { Frames } from '../windows/frame-windows.js';
import type { Tiling } from '../windows/tiling.js';
import type { ScaledQuery } from '../windows/scaled-query.js';

/** Runs of `size` adjacent windows, of which at least one is still in the running. */
export interface Blocks {
  jobs: Jobs;
  size: number;
}

export const windowsIn = ({ jobs, size }: Blocks): number => jobs.length * size;

/** A window's bound, raised by a squared bound that was computed with rounding, or overflowed. */
export const raised = (x: Arithmetic<Symbolic>, v: Inputs, total: Symbolic): Symbolic =>
  x.max(v.bound, x.sub(x.mul(x.sqrt(x.min(total, UNSURE ** 2 / 2)), v.keep), v.slack));

const leastRule = recordOnce(() => (x, { score, bound, reach }) => ({
  least: x.select(x.less(reach, bound), REMOVED, score),
}));

/** One batch of windows, each in the running while its bound is within reach. */
export class Screen<W extends Pick<Frames, 'tiles' | 'bound'> = Pick<Frames, 'tiles' | 'bound'>> {
  readonly session: Session;
  readonly tiling: Tiling;
  readonly windows: W;

  private readonly threshold: Limit;
  private readonly unit: number;

  constructor(session: Session, tiling: Tiling, windows: W, threshold: Limit, unit: number) {
    this.session = session;
    this.tiling = tiling;
    this.windows = windows;

    this.threshold = threshold;
    this.unit = unit;
  }

  /** The largest bound, in the backend's units, with which a window stays in the running. */
  get reach(): number {
    return Math.min(this.threshold.reach * this.unit, UNSURE);
  }

  get everything(): Blocks {
    return { jobs: this.windows.tiles, size: this.tiling.stride };
  }

  trueDistance(bound: number): number {
    return bound / this.unit;
  }

  column(): Column {
    return this.session.column(this.windows.bound.length);
  }

  /** The parts of these blocks, of a size that divides theirs, that are still in the running. */
  async survivors(
    { jobs, size: steps }: Blocks,
    size: number,
    threshold = this.reach,
  ): Promise<Blocks> {
    const task = { jobs, steps, group: size, scores: this.windows.bound, threshold };
    return { jobs: jobs.length > 0 ? await this.session.select(task) : jobs, size };
  }

  /** For each block, the least score among its windows in the running, or `REMOVED`. */
  least({ jobs, size }: Blocks, scores: Column): Column {
    const least = this.session.column(jobs.length);
    this.session.fold({
      jobs,
      steps: size,
      rule: leastRule(),
      operands: { score: bySample(scores), bound: bySample(this.windows.bound), reach: this.reach },
      combine: { least: 'min' },
      into: { least: byJob(least) },
    });
    return least;
  }
}

/** A batch of the cascade, whose bounds have a proven slack. */
export class WindowScreen<W extends Frames = Frames> extends Screen<W> {
  /** The share of a computed bound that is left if every sum was rounded upwards. */
  readonly keep: number;

  constructor(
    session: Session,
    tiling: Tiling,
    windows: W,
    threshold: Limit,
    plan: { query: ScaledQuery; radius: number },
  ) {
    super(session, tiling, windows, threshold, plan.query.unit);
    // A warping path is up to twice as long as a window, and its tolls are summed beside it.
    const roundings = (plan.radius > 0 ? 4 : 1) * tiling.length + 64;
    this.keep = 1 / (1 + roundings * roundoff(session.precision));
  }

  /** What `raised` reads. */
  get boundOperands() {
    const { bound, slack } = this.windows;
    return { bound: bySample(bound), slack: bySample(slack), keep: this.keep };
  }
}
