import { byJob, bySample, type PoolTask } from '@tswarp/core';
import { fold } from './fold.js';
import { memory } from './memory.js';

export function pool({ values, size, rule, combine, into }: PoolTask): void {
  fold({
    jobs: memory.jobs(Array.from({ length: values.length / size }, (_, cell) => cell * size)),
    steps: size,
    rule,
    operands: { [rule.inputs[0]]: bySample(values) },
    combine,
    into: Object.fromEntries(Object.entries(into).map(([name, column]) => [name, byJob(column)])),
  });
}
