import type { FoldTask } from '@tswarp/core';
import { address, eachJob, operand, wholeVectors } from './along.js';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';

import type { Printer } from './printer.js';
import * as t from './text.js';

export const WAYS = {
  sum: { op: 'add', start: 0 },
  min: { op: 'pmin', start: Infinity },
  max: { op: 'pmax', start: -Infinity },
};

/** Looking at the limit costs about one vector's work. */
const BYTES_BETWEEN_LOOKS = 128;

function print(p: Printer, { rule, combine, limit }: FoldTask, isInOrder: boolean): string {
  const body: t.Code[] = [];
  const outputs = Object.entries(p.rule(rule, body, (name) => operand(p, name))).map(
    ([name, term]) => ({ name, term, ...WAYS[combine[name]] }),
  );
  type Output = (typeof outputs)[number];
  const take = ({ name, op }: Output, term: string) =>
    (isInOrder ? p.lanes.each.map((lane) => p.shuffle(() => lane, term)) : [term]).map((part) =>
      p.set(`lanes_${name}`, p.op(op, t.get(`lanes_${name}`), part)),
    );
  const combineLanes = outputs.map(({ name, op }) => {
    const total = t.get(`total_${name}`);
    const swapped = (apart: number) => p.shuffle((lane) => lane ^ apart, total);
    return [
      p.set(`total_${name}`, t.get(`lanes_${name}`)),
      (isInOrder ? [] : p.lanes.bytes === 4 ? [2, 1] : [1]).map((apart) =>
        p.set(`total_${name}`, p.op(op, total, swapped(apart))),
      ),
    ];
  });
  const vector = [body, outputs.map((output) => take(output, output.term))];
  const room = t.minus('end', 'step');
  const isPast = `(v128.any_true ${p.op('gt', t.get(`total_${outputs[0].name}`), t.get('in_limit'))})`;
  const stretches = t.loopWhile(t.below(BYTES_BETWEEN_LOOKS, room), [
    t.assign('look', t.plus('step', BYTES_BETWEEN_LOOKS)),
    wholeVectors('look', vector),
    combineLanes,
    t.when(isPast, t.assign('step', 'end')),
  ]);
  const job = [
    outputs.map(({ name, start }) => p.set(`lanes_${name}`, p.constant(start))),
    t.assign('step', 0),
    limit === undefined ? [] : stretches,
    wholeVectors('end', vector),
    t.when(t.below('step', 'end'), [
      body,
      outputs.map((output) => take(output, p.within(room, output.term, p.constant(output.start)))),
    ]),
    combineLanes,
    outputs.map(({ name }) => p.storeLane(address(p, `out_${name}`), t.get(`total_${name}`), 0)),
  ];
  return p.func('run', [], eachJob(p, job));
}

/** `isInOrder` adds the terms one by one, so that a sum rounds as a plain loop's does. */
export function bindFold(heap: Heap, task: FoldTask, isInOrder = false): () => void {
  const { jobs, steps, rule, combine, limit } = task;

  return bind(heap, {
    name: `fold ${isInOrder} ${Object.values(combine).join()} ${Object.keys(combine).join()}`,
    rules: [rule],
    jobs,
    integers: { end: steps * heap.lanes.bytes },
    inputs: task.operands,
    into: task.into,
    operands: limit === undefined ? {} : { limit },
    print: (p) => print(p, task, isInOrder),
  });
}
