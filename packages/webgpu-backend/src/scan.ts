import { bySample, type Rule, type ScanTask } from '@tswarp/core';
import type { Context } from './context.js';
import { ACCESS_EFFORT, lines } from './kernel.js';
import { type Bound, bindOperands, mapValues } from './operands.js';
import { printRule } from './print.js';

/** At least 64, for `scanRoundings`. */
const THREADS = 128;

function print(rule: Rule, bound: Bound) {
  const each = (line: (name: string) => string) => lines(Object.keys(rule.outputs), line);
  /** Running sums of `terms` terms, a block at a time; `write` uses the sum up to `step`. */
  const runningSums = (terms: string, step: string, write: string) => `{
    ${each((name) => `var carried_${name} = 0f;`)}
    for (var done = 0u; done < ${terms}; done += THREADS) {
      let term = done + thread;
      let step = ${step};
      ${each((name) => `var sum_${name} = 0f;`)}
      if (term < ${terms}) ${printRule(rule, bound.read, (outputs) =>
        each((name) => `sum_${name} = ${outputs[name]};`),
      )}
      for (var gap = 1u; ; gap *= 2) {
        workgroupBarrier();
        ${each((name) => `block_${name}[thread] = sum_${name};`)}
        workgroupBarrier();
        if (gap == THREADS) { break; }
        if (thread >= gap) {
          ${each((name) => `sum_${name} += block_${name}[thread - gap];`)}
        }
      }
      ${each((name) => `sum_${name} += carried_${name};`)}
      ${each((name) => `carried_${name} += block_${name}[THREADS - 1];`)}
      if (term < ${terms}) {
        ${write}
      }
    }
  }`;
  const head = (name: string) =>
    `if (step < task.count) { store(${bound.target(name)}, sum_${name}); }`;
  const tail = (name: string) => `
    let window_${name} = ${bound.target(name)} - (task.length - 1);
    store(window_${name}, load(window_${name}) + sum_${name});`;
  return {
    declarations: each((name) => `var<workgroup> block_${name}: array<f32, THREADS>;`),
    body: `
      let job = group;
      ${bound.startJob()}
      ${runningSums('task.length', 'task.length - 1 - term', each(head))}
      storageBarrier();
      ${runningSums('task.count - 1', 'task.length + term', each(tail))}`,
  };
}

/** One workgroup a job sums leftwards from the step that all windows hold, and then rightwards. */
export function scan({ queue }: Context, task: ScanTask): void {
  const { jobs, length, count, rule, operands } = task;
  if (count === 0) return;
  const into = mapValues(task.into, bySample);
  const bound = bindOperands({ jobs, rules: [rule], operands, into });
  queue.launch({
    variant: `scan ${bound.variant}`,
    integers: { ...bound.integers, length, count },
    floats: bound.floats,
    groups: jobs.length,
    threads: THREADS,
    effort: (bound.effort + 8 * ACCESS_EFFORT) * Math.ceil((length + count) / THREADS),
    print: () => print(rule, bound),
  });
}
