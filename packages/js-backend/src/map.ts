import type { MapTask } from '@tswarp/core';
import { Cursor } from './cursor.js';
import { view, write } from './memory.js';

export function map({ jobs, steps, rule, operands, into }: MapTask): void {
  const cursor = new Cursor(rule, operands);
  const targets = Object.keys(rule.outputs).map((name) => into[name]);
  view(jobs).forEach((position, job) => {
    cursor.start(job, position);
    for (let step = 0; step < steps; step++) {
      const outputs = cursor.at(step);
      for (let i = 0; i < targets.length; i++) write(targets[i], job, position, step, outputs[i]);
    }
  });
}
