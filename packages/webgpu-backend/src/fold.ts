import type { Combine, FoldTask } from '@tswarp/core';
import type { Context } from './context.js';
import { LARGEST_FLOAT, lines } from './kernel.js';
import { type Bound, bindOperands } from './operands.js';
import { printRule } from './print.js';
import { clamp, powerOfTwoBelow } from './sizes.js';

const THREADS = 64;
/** Neighbouring lanes read neighbouring samples, and eight of those come in one piece. */
const FEWEST_LANES = 8;

export const WAYS: Record<Combine, { start: string; join(a: string, b: string): string }> = {
  sum: { start: '0f', join: (a, b) => `${a} + ${b}` },
  min: { start: `${LARGEST_FLOAT}f`, join: (a, b) => `min(${a}, ${b})` },
  max: { start: `${-LARGEST_FLOAT}f`, join: (a, b) => `max(${a}, ${b})` },
};

function print({ rule, combine, limit }: FoldTask, bound: Bound) {
  const names = Object.keys(rule.outputs);
  const each = (line: (name: string) => string) => lines(names, line);
  const add = (name: string, total: string, term: string) =>
    `${total} = ${WAYS[combine[name]].join(total, term)};`;
  const steps = `
    for (; step < end; step += task.lanes) ${printRule(rule, bound.read, (terms) =>
      each((name) => add(name, `own_${name}`, terms[name])),
    )}`;
  const gather = `
    ${each((name) => `all_${name}[thread] = own_${name};`)}
    for (var gap = task.lanes / 2; gap > 0; gap /= 2) {
      workgroupBarrier();
      if (lane < gap) {
        ${each((name) => add(name, `all_${name}[thread]`, `all_${name}[thread + gap]`))}
      }
    }`;
  // Stretches double in length, so that the lanes meet only a few times.
  const untilLimit = `
    for (var end = min(8 * task.lanes, task.steps); ; end = min(2 * end, task.steps)) {
      ${steps}
      ${gather}
      if (end == task.steps) { break; }
      workgroupBarrier();
      if (all_${names[0]}[thread - lane] > limit) { step = task.steps; }
      workgroupBarrier();
    }`;
  return {
    declarations: each((name) => `var<workgroup> all_${name}: array<f32, THREADS>;`),
    body: `
      let slot = group * (THREADS / task.lanes) + thread / task.lanes;
      let lane = thread % task.lanes;
      let job = min(slot, task.jobs - 1);
      ${bound.startJob()}
      var step = select(task.steps, lane, slot == job);
      ${each((name) => `var own_${name} = ${WAYS[combine[name]].start};`)}
      ${limit === undefined ? `let end = task.steps;${steps}${gather}` : untilLimit}
      if (lane == 0 && slot == job) {
        ${each((name) => `store(${bound.target(name)}, all_${name}[thread]);`)}
      }`,
  };
}

/** A few lanes share each job: more of them where the jobs alone would leave the device idle. */
export function fold({ queue, speed }: Context, task: FoldTask): void {
  const { jobs, steps, rule, combine } = task;
  const bound = bindOperands({ ...task, rules: [rule] });
  const wanted = Math.max(FEWEST_LANES, (4 * speed.threads) / jobs.length);
  const lanes = powerOfTwoBelow(clamp(Math.min(wanted, steps / 4), 1, THREADS));
  queue.launch({
    variant: `fold ${bound.variant} ${JSON.stringify(combine)}`,
    integers: { ...bound.integers, steps, lanes },
    floats: bound.floats,
    groups: Math.ceil((jobs.length * lanes) / THREADS),
    threads: THREADS,
    effort: bound.effort * Math.ceil(steps / lanes),
    print: () => print(task, bound),
  });
}
