import { type Access, byJob, bySample, type Column, recordOnce, slice } from '@tswarp/core';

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

const verdictRule = recordOnce(() => (x, v) => ({
  verdict: raised(x, v, x.min(v.total, v.limit)),
  bound: REMOVED,
}));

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
    this.run(stage, blocks, raiseRule(), {});
  }

  /** Takes single windows out of the cascade, and returns those whose distance is within reach. */
  async judge(windows: Blocks): Promise<Arrival[]> {
    const { screen } = this;
    const { session } = screen;
    const release = session.scope();
    const column = session.column(windows.jobs.length);
    this.run(this.plan.stages.at(-1)!, windows, verdictRule(), { verdict: byJob(column) });
    const [verdicts, positions] = await Promise.all([
      session.read(column),
      session.positions(windows.jobs),
    ]);
    release();
    const finalists: Arrival[] = [];
    for (let i = 0, { reach } = screen; i < verdicts.length; i++) {
      if (verdicts[i] > reach) continue;
      finalists.push([screen.tiling.start(positions[i]), screen.trueDistance(verdicts[i])]);
    }
    return finalists;
  }

  /** Cuts a list into pieces that each take the backend a short while. */
  *pieces({ cost }: Stage, { jobs, size }: Blocks): Generator<Blocks> {
    const { appetite } = this.screen.session;
    const count = appetite.jobs * Math.ceil(appetite.cells / cost / appetite.jobs);
    for (let first = 0; first < jobs.length; first += count) {
      yield { jobs: slice(jobs, first, first + count), size };
    }
  }

  private run(
    stage: Stage,
    blocks: Blocks,
    rule: ReturnType<typeof raiseRule>,
    more: Record<string, Access>,
  ) {
    const { screen } = this;
    const { session, windows, boundOperands } = screen;
    const { jobs, size } = blocks;
    const release = session.scope();
    const frame = frameBlocks(screen, blocks);
    const total = stage.run(screen, jobs, frame, this.spare);
    const operands = { total, limit: frame.limit, ...boundOperands };
    session.map({
      jobs,
      steps: size,
      rule,
      operands,
      into: { bound: bySample(windows.bound), ...more },
    });
    release();
  }
}
