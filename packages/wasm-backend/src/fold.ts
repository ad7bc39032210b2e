import type { FoldTask } from '@tswarp/core';
import { address, eachJob, jobList, operand, targets } from './along.js';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

const WAYS = {
  sum: { op: 'add', start: 0 },
  min: { op: 'pmin', start: Infinity },
  max: { op: 'pmax', start: -Infinity },
};

/** Looking at the limit costs about one vector's work. */
const BYTES_BETWEEN_LOOKS = 128;

function print(p: Printer, { rule, combine, limit }: FoldTask): string {
  const body: t.Code[] = [];
  const outputs = Object.entries(p.rule(rule, body, (name) => operand(p, name))).map(
    ([name, term]) => ({ name, term, ...WAYS[combine[name]] }),
  );
  type Output = (typeof outputs)[number];
  const room = t.minus('end', 'step');
  const take = ({ name, op }: Output, term: string) =>
    p.set(`lanes_${name}`, p.op(op, t.get(`lanes_${name}`), term));
  const stepsUpTo = (end: string) =>
    t.repeat(
      [
        body,
        t.when(
          t.atMost(16, room),
          outputs.map((output) => take(output, output.term)),
          outputs.map((out) => take(out, p.within(room, out.term, p.constant(out.start)))),
        ),
        t.advance('step', 16),
      ],
      t.below('step', end),
    );
  const combineLanes = outputs.map(({ name, op }) => {
    const total = t.get(`total_${name}`);
    const swapped = (apart: number) => p.shuffle((lane) => lane ^ apart, total);
    return [
      p.set(`total_${name}`, t.get(`lanes_${name}`)),
      (p.lanes.bytes === 4 ? [2, 1] : [1]).map((apart) =>
        p.set(`total_${name}`, p.op(op, total, swapped(apart))),
      ),
    ];
  });
  const isWithin = `(v128.any_true ${p.op('le', t.get(`total_${outputs[0].name}`), t.get('in_limit'))})`;
  const look = t.assign('look', t.least('end', t.plus('step', BYTES_BETWEEN_LOOKS)));
  return p.func(
    'run',
    [],
    eachJob(
      p,
      [...rule.inputs, 'limit'],
      [
        outputs.map(({ name, start }) => p.set(`lanes_${name}`, p.constant(start))),
        t.assign('step', 0),
        limit === undefined
          ? [stepsUpTo('end'), combineLanes]
          : t.repeat(
              [look, stepsUpTo('look'), combineLanes],
              t.and(t.below('step', 'end'), isWithin),
            ),
        outputs.map(({ name }) =>
          p.storeLane(address(p, `out_${name}`), t.get(`total_${name}`), 0),
        ),
      ],
    ),
  );
}

export function bindFold(heap: Heap, task: FoldTask): () => void {
  const { jobs, steps, rule, operands, combine, into, limit } = task;
  return bind(heap, {
    key: `fold ${rule.key} ${JSON.stringify(combine)}`,
    integers: { ...jobList(jobs), end: steps * heap.lanes.bytes },
    operands: { ...operands, ...targets(into), ...(limit !== undefined && { limit }) },
    print: (p) => print(p, task),
  });
}
