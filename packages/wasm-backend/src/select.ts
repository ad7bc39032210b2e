import { bySample, type Jobs, type SelectTask } from '@tswarp/core';
import { eachJob, operand } from './along.js';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

/**
 * Writes the length of the list, then the list. A group is written in any case, and the next
 * overwrites it unless it is kept: survivors come too irregularly for a branch.
 */
function print(p: Printer, group: number): string {
  const { bytes, bits, each } = p.lanes;
  const reaches = p.op('le', operand(p, 'scores'), t.get('in_threshold'));
  const hits = `(i${bits}x${each.length}.bitmask ${reaches})`;
  const offer = (step: string, mask: number) => [
    `(i32.store offset=4 ${t.plus('list', t.times('kept', 4))}
      ${t.shiftRight(t.plus('position', step), Math.log2(bytes))})`,
    t.advance('kept', t.below(0, t.and('hits', mask))),
  ];
  const nextGroup = [
    t.assign('first', 'step'),
    t.assign('hits', 0),
    t.count('step', 'first', t.plus('first', 'group'), 16, t.advance('hits', hits)),
    offer('first', -1),
  ];
  const nextVector = [
    t.assign('hits', hits),
    t.when(
      t.get('hits'),
      each
        .filter((lane) => lane % group === 0)
        .map((lane) => {
          const step = t.plus('step', lane * bytes);
          return t.when(t.below(step, 'end'), offer(step, (2 ** group - 1) << lane));
        }),
    ),
    t.advance('step', 16),
  ];
  const next = group > each.length ? nextGroup : nextVector;
  return p.func(
    'run',
    [],
    eachJob(p, [t.assign('step', 0), t.repeat(next, t.below('step', 'end'))]),
    `(i32.store ${t.get('list')} ${t.get('kept')})`,
  );
}

export function select(heap: Heap, { jobs, steps, group, scores, threshold }: SelectTask): Jobs {
  if (jobs.length === 0) return jobs;
  const { bytes, each } = heap.lanes;
  // Groups of several vectors share a kernel.
  const kind = Math.min(group, 2 * each.length);
  const release = heap.scope();
  const list = heap.allocate(4 * (1 + (jobs.length * steps) / group));
  bind(heap, {
    name: `select ${kind}`,
    rules: [],
    jobs,
    integers: { end: steps * bytes, group: group * bytes, list },
    operands: { scores: bySample(scores), threshold },
    print: (p) => print(p, kind),
  })();
  const length = heap.integers[list / 4];
  // Taking the same block again, shorter, hands back the room that the list did not need.
  release();
  heap.allocate(4 * (1 + length));
  return { ...jobs, offset: list / 4 + 1, length };
}
