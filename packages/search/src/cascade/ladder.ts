import { byJob, bySample, type Column, recordOnce, slice } from '@tswarp/core';

import type { Arrival } from '../select/search-runner.js';
import { correlateWindows, fftDistance } from '../windows/fft-distances.js';
import { REMOVED } from '../windows/frame-rules.js';
import type { Windows } from '../windows/frame-windows.js';
import { frameBlocks } from './block-frame.js';
import type { Plan } from './plan.js';
import { type Blocks, raised, type WindowScreen } from './screen.js';
import type { Stage } from './stages.js';

/** A total above its limit was abandoned, and is only known to be above it. */
const raiseRule = recordOnce(() => (x, v) => ({ bound: raised(x, v, x.min(v.total, v.limit)) }));

const verdictRule = recordOnce(() => (_, v) => ({ verdict: v.bound, bound: REMOVED }));

const fftRule = recordOnce(() => (x, v) => {
  const { squared, error } = fftDistance(x, v);
  const total = x.select(x.less(v.slack, 2 ** 49), x.max(x.sub(squared, error), 0), 0);
  return { bound: raised(x, v, total) };
});

/** Runs the stages that work on lists of blocks, for one batch. */
export class Ladder {
  private readonly screen: WindowScreen<Windows>;
  private readonly plan: Plan;
  private readonly spare: Column;

  constructor(screen: WindowScreen<Windows>, plan: Plan) {
    this.screen = screen;
    this.plan = plan;
    this.spare = screen.column();
  }

  /** Raises the bounds of every window of these tiles to nearly its Euclidean distance. */
  correlate({ jobs, size }: Blocks): void {
    const { session, tiling, windows, boundOperands } = this.screen;
    const release = session.scope();
    const operands = correlateWindows(session, this.plan.query.channels[0], tiling, windows, jobs);
    const into = { bound: boundOperands.bound };
    session.map({
      jobs,
      steps: size,
      rule: fftRule(),
      operands: { ...operands, ...boundOperands },
      into,
    });
    release();
  }

  raise(stage: Stage, blocks: Blocks): void {
    const { screen } = this;
    const { session, boundOperands } = screen;
    const { jobs, size: steps } = blocks;
    const release = session.scope();
    const frame = frameBlocks(screen, blocks);
    const total = stage.run(screen, jobs, frame, this.spare);
    const operands = { total, limit: frame.limit, ...boundOperands };
    session.map({ jobs, steps, rule: raiseRule(), operands, into: { bound: boundOperands.bound } });
    release();
  }

  /** Takes single windows out of the cascade, and returns those whose distance is within reach. */
  async judge(windows: Blocks): Promise<Arrival[]> {
    const { screen } = this;
    const { session, tiling } = screen;
    const release = session.scope();
    this.raise(this.plan.stages.at(-1)!, windows);
    const { jobs } = await screen.survivors(windows, 1);
    const [column, bound] = [session.column(jobs.length), bySample(screen.windows.bound)];
    const into = { verdict: byJob(column), bound };
    session.map({ jobs, steps: 1, rule: verdictRule(), operands: { bound }, into });
    const [verdicts, positions] =
      jobs.length > 0
        ? await Promise.all([session.read(column), session.positions(jobs)])
        : [[], []];
    release();
    return Array.from(verdicts, (verdict, k) => [
      tiling.start(positions[k]),
      screen.trueDistance(verdict),
    ]);
  }

  /** Cuts a list into pieces that each take the backend a short while. */
  *pieces({ cost }: Stage, { jobs, size }: Blocks): Generator<Blocks> {
    const { appetite } = this.screen.session;
    const count = appetite.jobs * Math.ceil(appetite.cells / cost / appetite.jobs);
    for (let first = 0; first < jobs.length; first += count) {
      yield { jobs: slice(jobs, first, first + count), size };
    }
  }
}
