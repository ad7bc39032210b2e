import { bySample, type Operand, recordOnce, eachBySample } from '@tswarp/core';
import { kimCorner } from '@tswarp/lower-bounds';
import { type Blocks, raised, type WindowScreen } from './screen.js';

/** The samples that LB_Kim reads from each end. */
export const CORNER = [0, 1, 2];

const kimRule = recordOnce(() => (x, v) => {
  const corner = (end: string) =>
    kimCorner(
      x,
      CORNER.map((i) => v[`${end}Query${i}`]),
      CORNER.map((i) => x.mul(x.sub(v[`${end}Sample${i}`], v.mean), v.scale)),
    );
  return { bound: raised(x, v, x.add(x.square(v.bound), x.add(corner('first'), corner('last')))) };
});

/** Adds LB_Kim to bounds that come from the sieve, whose segments share no sample with it.  */
export function addCorners(
  screen: WindowScreen,
  { jobs, size }: Blocks,
  query: Float64Array,
): void {
  const { samples, mean, scale, bound } = screen.windows;
  const operands: Record<string, Operand> = {
    ...screen.boundOperands,
    ...eachBySample({ mean, scale }),
  };
  for (const i of CORNER) {
    for (const [end, index] of Object.entries({ first: i, last: query.length - 1 - i })) {
      operands[`${end}Query${i}`] = query[index];
      operands[`${end}Sample${i}`] = bySample(samples, index);
    }
  }
  const into = eachBySample({ bound });
  screen.session.map({ jobs, steps: size, rule: kimRule(), operands, into });
}
