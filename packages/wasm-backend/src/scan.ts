import { eachBySample, type ScanTask } from '@tswarp/core';
import { eachJob, operand } from './along.js';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

/** A running sum is set aside every 64 vectors, which keeps it within `scanRoundings`. */
const RUN_BYTES = 64 * 16;

/** Sums from the shared step to each window's start (leftwards), or on to its end. */
function sweep(p: Printer, { rule }: ScanTask, isLeftwards: boolean): t.Code {
  const width = p.lanes.each.length;
  const zero = p.constant(0);
  const body: t.Code[] = [];
  const terms = p.rule(rule, body, (name) => operand(p, name));
  const names = Object.keys(terms);
  const sum = (name: string) => t.get(`sum_${name}`);
  const each = (local: string, value: (name: string) => string) =>
    names.map((name) => p.set(`${local}_${name}`, value(name)));
  const moved = (name: string, by: number) =>
    isLeftwards
      ? p.shuffle((lane) => lane + by, sum(name), zero)
      : p.shuffle((lane) => lane + width - by, zero, sum(name));
  const target = (name: string) => t.plus(`base_out_${name}`, t.plus('position', 'start'));
  const total = (name: string) => p.op('add', sum(name), t.get(`far_${name}`));

  const room = t.minus('length', 'start');
  const dropOutsiders = isLeftwards
    ? t.when(
        t.below(room, 16),
        each('sum', (name) => p.within(room, sum(name), zero)),
      )
    : t.when(
        t.below('start', 16),
        each('sum', (name) => p.within(`(i32.const ${p.lanes.bytes})`, zero, sum(name))),
      );
  const stores = names.map((name): [string, string] => [
    target(name),
    isLeftwards ? total(name) : p.op('add', total(name), t.load(target(name))),
  ]);
  const vector = [
    t.assign('step', isLeftwards ? 'start' : t.plus('start', t.minus('length', p.lanes.bytes))),
    body,
    each('sum', (name) => terms[name]),
    dropOutsiders,
    (width === 4 ? [1, 2] : [1]).map((by) =>
      each('sum', (name) => p.op('add', sum(name), moved(name, by))),
    ),
    each('sum', (name) => p.op('add', sum(name), t.get(`near_${name}`))),
    each('near', (name) => p.shuffle(() => (isLeftwards ? 0 : width - 1), sum(name))),
    t.when(
      t.atMost('start', t.minus('count', 16)),
      stores.map(([address, value]) => t.store(address, value)),
      p.storePart(t.minus('count', 'start'), stores),
    ),
    t.when(t.not(t.and('start', RUN_BYTES - 1)), [
      each('far', (name) => p.op('add', t.get(`far_${name}`), t.get(`near_${name}`))),
      each('near', () => zero),
    ]),
    t.advance('start', isLeftwards ? -16 : 16),
  ];
  return [
    each('near', () => zero),
    each('far', () => zero),
    t.assign('start', isLeftwards ? t.and(t.minus('length', 1), -16) : 0),
    t.repeat(vector, isLeftwards ? t.atMost(0, 'start') : t.below('start', 'count')),
  ];
}

export function bindScan(heap: Heap, task: ScanTask): () => void {
  const { jobs, length, count, rule, operands, into } = task;
  const { bytes } = heap.lanes;

  return bind(heap, {
    name: 'scan',
    rules: [rule],
    jobs,
    integers: { length: length * bytes, count: count * bytes },
    inputs: operands,
    into: eachBySample(into),
    print: (p) => p.func('run', [], eachJob(p, [sweep(p, task, true), sweep(p, task, false)])),
  });
}
