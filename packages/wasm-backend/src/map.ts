import type { MapTask } from '@tswarp/core';
import { address, eachJob, operand, wholeVectors } from './along.js';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';
import { frameOperands } from './operands.js';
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

export function bindMap(heap: Heap, task: MapTask): () => void {
  return bind(heap, {
    name: 'map',
    rules: [task.rule],
    jobs: task.jobs,
    integers: { end: task.steps * heap.lanes.bytes },
    operands: frameOperands([task.rule], task.operands, task.into),
    print: (p) => print(p, task),
  });
}
