import type { MapTask } from '@tswarp/core';
import type { Context } from './context.js';
import { lines } from './kernel.js';
import { bindOperands } from './operands.js';
import { printRule } from './print.js';

const THREADS = 256;
/** With one step a thread, starting the workgroups takes longer than their work. */
const TURNS = 8;

/** Neighbouring threads take neighbouring steps, whichever jobs those belong to. */
export function map({ queue }: Context, { jobs, steps, rule, operands, into }: MapTask): void {
  const bound = bindOperands({ jobs, rules: [rule], operands, into });
  const write = (outputs: Record<string, string>) =>
    lines(Object.keys(outputs), (name) => `store(${bound.target(name)}, ${outputs[name]});`);
  queue.launch({
    variant: `map ${bound.variant}`,
    integers: { ...bound.integers, steps },
    floats: bound.floats,
    groups: Math.ceil((jobs.length * steps) / (TURNS * THREADS)),
    threads: THREADS,
    effort: TURNS * bound.effort,
    print: () => ({
      body: `
        for (var turn = 0u; turn < ${TURNS}; turn++) {
        let index = (group * ${TURNS} + turn) * THREADS + thread;
        let job = index / task.steps;
        let step = index % task.steps;
        if (job >= task.jobs) { return; }
        ${bound.startJob()}
        ${printRule(rule, bound.read, write)}
}`,
    }),
  });
}
