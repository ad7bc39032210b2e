import type { MapTask } from '@tswarp/core';
import { address, eachJob, operand, wholeVectors } from './along.js';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';

import { laneOperand, laneOrigin, takeJobs } from './operands.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

function print(p: Printer, { rule }: MapTask): string {
  const body: t.Code[] = [];
  const outputs = Object.entries(p.rule(rule, body, (name) => operand(p, name)));
  const stores = outputs.map(([name, value]): [string, string] => [
    address(p, `out_${name}`),
    value,
  ]);
  const steps = [
    t.assign('step', 0),
    wholeVectors('end', [body, stores.map(([target, value]) => t.store(target, value))]),
    t.when(t.below('step', 'end'), [body, p.storePart(t.minus('end', 'step'), stores)]),
  ];
  return p.func('run', [], eachJob(p, steps));
}

/** With one step there is nothing else for the lanes to take but jobs. */
function printAcross(p: Printer, { rule }: MapTask): string {
  const body: t.Code[] = [];
  const outputs = Object.entries(p.rule(rule, body, (name) => laneOperand(p, name, 0)));
  const stores = outputs.map(([name, value]) =>
    p.lanes.each.map((lane) => p.storeLane(laneOrigin(p, `out_${name}`, lane), value, lane)),
  );
  const jobs = t.count('job', 0, 'jobCount', p.lanes.each.length, [takeJobs(p), body, stores]);
  return p.func('run', [], jobs);
}

export function bindMap(heap: Heap, task: MapTask): () => void {
  return bind(heap, {
    name: task.steps === 1 ? 'map across' : 'map',
    rules: [task.rule],
    jobs: task.jobs,
    integers: { end: task.steps * heap.lanes.bytes },
    inputs: task.operands,
    into: task.into,
    print: (p) => (task.steps === 1 ? printAcross : print)(p, task),
  });
}
