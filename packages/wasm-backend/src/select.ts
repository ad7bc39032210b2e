import { bySample, type Jobs, type SelectTask } from '@tswarp/core';
import { eachJob, operand } from './along.js';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

/** Writes the length of the list, then the list. */
function print(p: Printer): string {
  const { bytes, bits, each } = p.lanes;
  const reaches = p.op('le', operand(p, 'scores'), t.get('in_threshold'));
  const keepGroup = [
    t.assign('step', t.and('step', t.minus(0, 'group'))),
    t.advance('kept', 1),
    `(i32.store ${t.plus('list', t.times('kept', 4))}
      ${t.shiftRight(t.plus('position', 'step'), Math.log2(bytes))})`,
    t.advance('step', 'group'),
  ];
  const nextVector = [
    t.assign('hits', `(i${bits}x${each.length}.bitmask ${reaches})`),
    t.when(
      t.get('hits'),
      [
        t.advance('step', t.times(`(i32.ctz ${t.get('hits')})`, bytes)),
        t.when(t.below('step', 'end'), keepGroup),
      ],
      t.advance('step', 16),
    ),
  ];
  return p.func(
    'run',
    [],
    eachJob(p, [t.assign('step', 0), t.repeat(nextVector, t.below('step', 'end'))]),
    `(i32.store ${t.get('list')} ${t.get('kept')})`,
  );
}

export function select(heap: Heap, { jobs, steps, group, scores, threshold }: SelectTask): Jobs {
  if (jobs.length === 0) return jobs;
  const { bytes } = heap.lanes;
  const release = heap.scope();
  const list = heap.allocate(4 * (1 + (jobs.length * steps) / group));
  bind(heap, {
    name: 'select',
    rules: [],
    jobs,
    integers: { end: steps * bytes, group: group * bytes, list },
    operands: { scores: bySample(scores), threshold },
    print,
  })();
  const length = heap.integers[list / 4];
  // Taking the same block again, shorter, hands back the room that the list did not need.
  release();
  heap.allocate(4 * (1 + length));
  return { ...jobs, offset: list / 4 + 1, length };
}
