import { eachBySample, type PoolTask } from '@tswarp/core';
import { WAYS } from './fold.js';
import type { Heap } from './heap.js';
import { bind } from './kernel.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

/** Combines the terms of a vector of cells into `parts` vectors, and then joins neighbouring lanes. */
function print(p: Printer, { rule, combine }: PoolTask, parts: number, isLong: boolean): string {
  const names = Object.keys(rule.outputs);
  const partials = (name: string) => Array.from({ length: parts }, (_, k) => `part${k}_${name}`);
  const takeVectors = (isFirst: boolean) => [
    Array.from({ length: parts }, (_, k) => {
      const code: t.Code[] = [];
      const terms = p.rule(rule, code, () => t.load(t.plus('from', t.times('apart', k))));
      const taken = (name: string) =>
        isFirst ? terms[name] : p.op(WAYS[combine[name]].op, t.get(partials(name)[k]), terms[name]);
      return [code, names.map((name) => p.set(partials(name)[k], taken(name)))];
    }),
    t.advance('from', 16),
  ];
  const joinLanes = (op: string, locals: string[]): t.Code => {
    if (locals.length === 1) return [];
    const evens = locals.filter((_, k) => k % 2 === 0);
    const joined = evens.map((local, k) => {
      const half = (odd: number) =>
        p.shuffle((lane) => 2 * lane + odd, t.get(local), t.get(locals[2 * k + 1]));
      return p.set(local, p.op(op, half(0), half(1)));
    });
    return [joined, joinLanes(op, evens)];
  };
  return p.func(
    'run',
    [],
    t.count('step', 0, 'end', 16, [
      t.assign('from', t.plus('values', t.times('step', 'size'))),
      t.assign('until', t.plus('from', 'apart')),
      takeVectors(true),
      isLong ? t.repeat(takeVectors(false), t.below('from', 'until')) : [],
      names.map((name) => [
        joinLanes(WAYS[combine[name]].op, partials(name)),
        t.store(t.plus(`base_out_${name}`, 'step'), t.get(partials(name)[0])),
      ]),
    ]),
  );
}

export function bindPool(heap: Heap, task: PoolTask): () => void {
  const { values, size, rule, combine, into } = task;
  const { bytes, each } = heap.lanes;
  const parts = Math.min(size, each.length);
  return bind(heap, {
    name: `pool ${parts} ${size > parts} ${Object.entries(combine).join()}`,
    rules: [rule],
    integers: {
      values: heap.address(values),
      end: (values.length / size) * bytes,
      size,
      apart: (16 * size) / parts,
    },
    into: eachBySample(into),
    print: (p) => print(p, task, parts, size > parts),
  });
}
