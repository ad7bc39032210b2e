// The rungs of the ladder: DTW for blocks of windows, and the distance itself for single ones.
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
  recordOnce,
  type Session,
  transposeBand,
} from '@tswarp/core';
import { intervalCost, keoghTerm } from '@tswarp/lower-bounds';
import { warpingStep } from '@tswarp/measures/engine';
import { type BlockFrame, readPoint } from './block-frame.js';
import { Gate } from './gate.js';
import type { WindowScreen } from './screen.js';

const WIDE_OPEN = 2 ** 98;

export interface Stage {
  name: string;
  /** The windows in a job. */
  size: number;
  /** Of one job, in cells of DTW, which is the unit of every cost in the cascade. */
  cost: number;
  gate: Gate;
  /** Returns where the squared bounds are. It may use `spare`, which has room for every window. */
  run(screen: WindowScreen, jobs: Jobs, frame: BlockFrame, spare: Column): Access;
}

const JOB_COST = 100;

const differenceRule = recordOnce(() => (x, v) => ({
  total: intervalCost(x, v.query, readPoint(x, v, v.sample, false)),
}));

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

export function euclideanStage(session: Session, values: Float64Array): Stage {
  const query = byStep(session.upload(values));
  return {
    name: 'Euclidean',
    size: 1,
    cost: values.length + JOB_COST,
    gate: new Gate(),
    run({ windows }, jobs, { operands, limit }) {
      const total = byJob(session.column(jobs.length));
      session.fold({
        jobs,
        steps: values.length,
        rule: differenceRule(),
        operands: { sample: bySample(windows.samples), query, ...operands },
        combine: { total: 'sum' },
        into: { total },
        limit,
      });
      return total;
    },
  };
}

/** Abandons early, counting on LB_Keogh for the columns that are still to come. */
export function warpingStage(
  session: Session,
  values: Float64Array,
  single: Band,
  size: number,
): Stage {
  const { length } = values;
  const isBlock = size > 1;
  const band = {
    ...single,
    columns: length + size - 1,
    to: single.to.map((end) => end + size - 1),
  };
  const envelope = bandEnvelope(values, transposeBand(band));
  // Only some of a block's windows visit its first and last columns.
  const toll = (ends: Float64Array, open: number) =>
    byStep(session.upload(ends.fill(open, 0, size - 1).fill(open, length)));
  const [lower, upper] = [toll(envelope.lower, -WIDE_OPEN), toll(envelope.upper, WIDE_OPEN)];
  const query = byRow(session.upload(values));
  const top = byStep(session.upload(new Float64Array(band.columns).fill(Infinity, size - 1)));
  const side = byRow(session.upload(new Float64Array(length + 1).fill(Infinity, 1)));
  return {
    name: isBlock ? 'block DTW' : 'DTW',
    size,
    cost: (isBlock ? 1.4 : 1) * (0.4 * cellCount(band) + 4 * length) + JOB_COST,
    gate: new Gate(),
    run({ windows }, jobs, { operands, limit }, spare) {
      const total = bySample(spare);
      session.grid({
        jobs,
        band,
        point: pointRule(isBlock),
        cell: cellRule(isBlock),
        operands: { sample: bySample(windows.samples), query, lower, upper, top, ...operands },
        side: { total: side },
        ends: size,
        into: { total },
        limit,
      });
      return total;
    },
  };
}
