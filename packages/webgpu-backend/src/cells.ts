import type { PoolTask } from '@tswarp/core';
import type { Context } from './context.js';
import { WAYS } from './fold.js';
import { ACCESS_EFFORT, lines } from './kernel.js';
import { operationCount, printRule } from './print.js';

const THREADS = 256;

/** One cell a thread. */
export function pool({ queue }: Context, { values, size, rule, combine, into }: PoolTask): void {
  const names = Object.keys(rule.outputs);
  const cells = values.length / size;
  const targets = Object.fromEntries(names.map((name) => [`out_${name}`, into[name].offset]));
  const add = (terms: Record<string, string>) =>
    lines(
      names,
      (name) => `all_${name} = ${WAYS[combine[name]].join(`all_${name}`, terms[name])};`,
    );
  queue.launch({
    variant: `pool ${rule.key} ${JSON.stringify(combine)}`,
    integers: { values: values.offset, cells, size, ...targets },
    groups: Math.ceil(cells / THREADS),
    threads: THREADS,
    effort: size * (ACCESS_EFFORT + operationCount(rule)),
    print: () => ({
      body: `
        let cell = group * THREADS + thread;
        if (cell >= task.cells) { return; }
        ${lines(names, (name) => `var all_${name} = ${WAYS[combine[name]].start};`)}
        for (var step = cell * task.size; step < (cell + 1) * task.size; step++)
          ${printRule(rule, () => 'load(task.values + step)', add)}
        ${lines(names, (name) => `store(task.out_${name} + cell, all_${name});`)}`,
    }),
  });
}
