import type { FoldTask } from '@tswarp/core';
import { Cursor, readOperand } from './cursor.js';
import { view, write } from './memory.js';

export function fold({ jobs, steps, rule, operands, combine, into, limit }: FoldTask): void {
  const cursor = new Cursor(rule, operands);
  const names = Object.keys(rule.outputs);
  const ways = names.map((name) => combine[name]);
  const totals = new Float64Array(names.length);
  view(jobs).forEach((position, job) => {
    cursor.start(job, position);
    const most = readOperand(limit ?? Infinity, job, position);
    totals.set(cursor.at(0));
    for (let step = 1; step < steps && totals[0] <= most; step++) {
      const terms = cursor.at(step);
      for (let i = 0; i < totals.length; i++) {
        if (ways[i] === 'sum') totals[i] += terms[i];
        else if (ways[i] === 'min') totals[i] = Math.min(totals[i], terms[i]);
        else totals[i] = Math.max(totals[i], terms[i]);
      }
    }
    names.forEach((name, i) => write(into[name], job, position, 0, totals[i]));
  });
}
