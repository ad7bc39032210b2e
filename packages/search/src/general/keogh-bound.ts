import {
  bandEnvelope,
  byJob,
  bySample,
  byStep,
  type Jobs,
  type Operands,
  recordOnce,
  type Session,
  transposeBand,
} from '@tswarp/core';
import { PartSetUp, recipeBand } from '@tswarp/measures/engine';
import { numbered } from '../normalizer.js';
import type { Request } from '../request.js';
import type { FramedWindows } from './framed-windows.js';
import type { WindowJudge } from './window-judge.js';

const boundRule = recordOnce(() => (x, { total, keep, slack }) => ({
  bound: x.sub(x.mul(x.sqrt(x.min(total, 2 ** 98)), keep), slack),
}));

/** LB_Keogh in any space that bounds the cost to a box: for rotations, by chords. */
export function keoghBound(session: Session, request: Request, judge: WindowJudge) {
  const { recipe, length } = request;
  const band = transposeBand(recipeBand(recipe, length, length));
  const envelopes = judge.query.channels.map((values) => bandEnvelope(values, band));
  const edges = (edge: 'lower' | 'upper') =>
    numbered(
      edge,
      envelopes.map((both) => byStep(session.upload(both[edge]))),
    );
  const envelope = { ...edges('lower'), ...edges('upper') };

  return (windows: FramedWindows, jobs: Jobs, numbers: Operands, limit: number): void => {
    const release = session.scope();
    const part = new PartSetUp(
      session,
      recipe,
      { a: judge.source, b: { ...windows.source, starts: jobs }, count: jobs.length },
      0,
    );
    const rule = part.rules.bound;
    const total = byJob(session.column(jobs.length));
    const operands = { ...part.operands([rule], true), ...envelope };
    session.fold({
      jobs,
      steps: length,
      rule,
      operands,
      combine: { total: 'sum' },
      into: { total },
      limit,
    });
    const slack = typeof windows.slack === 'number' ? windows.slack : bySample(windows.slack);
    session.map({
      jobs,
      steps: 1,
      rule: boundRule(),
      operands: { ...numbers, total, slack },
      into: { bound: bySample(windows.bound) },
    });
    release();
  };
}
