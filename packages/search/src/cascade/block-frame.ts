// How the later stages read a sample: exactly for one window, or as an interval for a block.
import {
  type Access,
  type Arithmetic,
  byJob,
  byPosition,
  bySample,
  type Inputs,
  type Operands,
  recordOnce,
  roundoff,
  type Symbolic,
  eachBySample,
} from '@tswarp/core';
import { blockInterval, type Interval } from '@tswarp/lower-bounds';
import type { Blocks, WindowScreen } from './screen.js';

/** Its square stays below what a device may use for infinity. */
const HIGHEST_LIMIT = 2 ** 48;
const UNBOUNDED = 2 ** 99;

/** The total above which a window is out of the running, even after rounding. */
const limitOf = (x: Arithmetic<Symbolic>, { reach, slack, stretch }: Inputs) =>
  x.square(x.min(x.mul(x.add(reach, slack), stretch), HIGHEST_LIMIT));

const limitRule = recordOnce(() => (x, v) => ({ limit: limitOf(x, v) }));

const extremesRule = recordOnce(() => (x, v) => {
  const shift = x.mul(x.sub(v.pivot, v.mean), v.scale);
  const ifRunning = (value: Symbolic, otherwise: number) =>
    x.select(x.less(v.reach, v.bound), otherwise, value);
  return {
    leastScale: ifRunning(v.scale, UNBOUNDED),
    mostScale: ifRunning(v.scale, 0),
    leastShift: ifRunning(shift, UNBOUNDED),
    mostShift: ifRunning(shift, -UNBOUNDED),
    limit: ifRunning(limitOf(x, v), 0),
  };
});

export function readPoint(
  x: Arithmetic<Symbolic>,
  v: Inputs,
  sample: Symbolic,
  isBlock: boolean,
): Interval<Symbolic> {
  if (!isBlock) return { centre: x.mul(x.sub(sample, v.mean), v.scale) };
  const { pivot, leastScale, mostScale, leastShift, mostShift, rounding } = v;
  return blockInterval(
    x,
    sample,
    { pivot, leastScale, mostScale, leastShift, mostShift },
    rounding,
  );
}

export interface BlockFrame {
  /** What `readPoint` reads. */
  operands: Operands;
  limit: Access;
}

/** Each block of more than one window must have one in the running at the current threshold. */
export function frameBlocks(screen: WindowScreen, { jobs, size }: Blocks): BlockFrame {
  const { session, reach, keep } = screen;
  const { mean, scale, slack, bound } = screen.windows;
  const perJob = () => byJob(session.column(jobs.length));
  const limit = perJob();
  const numbers = { reach, stretch: 1.001 / keep };
  if (size === 1) {
    const operands = { slack: bySample(slack), ...numbers };
    session.map({ jobs, steps: 1, rule: limitRule(), operands, into: { limit } });
    return { operands: { mean: byPosition(mean), scale: byPosition(scale) }, limit };
  }
  const pivot = byPosition(mean, size / 2);
  const extremes = {
    leastScale: perJob(),
    mostScale: perJob(),
    leastShift: perJob(),
    mostShift: perJob(),
  };
  session.fold({
    jobs,
    steps: size,
    rule: extremesRule(),
    operands: { pivot, ...numbers, ...eachBySample({ mean, scale, slack, bound }) },
    combine: {
      leastScale: 'min',
      mostScale: 'max',
      leastShift: 'min',
      mostShift: 'max',
      limit: 'max',
    },
    into: { limit, ...extremes },
  });
  return { operands: { pivot, rounding: 8 * roundoff(session.precision), ...extremes }, limit };
}
