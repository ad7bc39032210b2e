import { type ScanTask, sumWindows } from '@tswarp/core';
import { Cursor } from './cursor.js';
import { view } from './memory.js';

export function scan({ jobs, length, count, rule, operands, into }: ScanTask): void {
  const cursor = new Cursor(rule, operands);
  const sums = Object.keys(rule.outputs).map((name) => view(into[name]));
  view(jobs).forEach((position, job) => {
    cursor.start(job, position);
    sums.forEach((column, output) => {
      sumWindows((step) => cursor.at(step)[output], length, count, column.subarray(position));
    });
  });
}
