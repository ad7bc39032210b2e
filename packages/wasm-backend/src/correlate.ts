// Each lane holds two jobs, as real and imaginary parts. A point takes 32 bytes: a vector of each.
import {
  type CorrelateTask,
  fourierSize,
  mergeRule,
  productRule,
  type Rule,
  scrambledSpectrum,
  splitRule,
  twiddles,
} from '@tswarp/core';

import type { Heap } from './heap.js';
import { bind } from './kernel.js';
import { listed } from './operands.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

const PARTS = ['re', 'im'];
const range = (length: number) => Array.from({ length }, (_, i) => i);

/** Runs a butterfly rule in place on the points in locals, with entry `index` of a table as `w`. */
function apply(p: Printer, rule: Rule, points: number[], table: string, index: string): t.Code {
  const { bytes } = p.lanes;
  const local = (name: string) => `point${points[name[0] === 'a' ? 0 : 1]}${name.slice(1)}`;
  const code: t.Code[] = [];
  const outputs = p.rule(rule, code, (name) =>
    name[0] === 'w'
      ? p.splat(t.plus(table, t.times(index, 2 * bytes)), name === 'w_im' ? bytes : 0)
      : t.get(local(name)),
  );
  return [code, Object.entries(outputs).map(([name, value]) => p.set(local(name), value))];
}

/** The splitting levels of `radix` points that lie `apart`, or the merging ones. */
function levels(p: Printer, radix: number, direction: 'split' | 'merge'): t.Code {
  const halves = radix === 2 ? [1] : direction === 'split' ? [2, 1] : [1, 2];
  const rule = direction === 'split' ? splitRule() : mergeRule();
  return halves.map((half) =>
    range(radix)
      .filter((a) => !(a & half))
      .map((a) => {
        const index = t.plus(t.times('apart', half + (a % half)), 'i');
        return apply(p, rule, [a, a + half], 'twiddles', index);
      }),
  );
}

function pass(p: Printer, radix: number, body: t.Code): t.Code {
  const eachValue = (f: (local: string, address: string, offset: number) => string) =>
    range(radix).map((k) =>
      PARTS.map((part, c) =>
        f(`point${k}_${part}`, t.plus('at', t.times('apart', 32 * k)), 16 * c),
      ),
    );
  return t.count('i', 0, 'apart', 1, [
    t.assign('at', t.plus('points', t.times(t.plus('start', 'i'), 32))),
    eachValue((local, address, offset) => p.set(local, t.load(address, offset))),
    body,
    eachValue((local, address, offset) => t.store(address, t.get(local), offset)),
  ]);
}

/** Transforms, multiplies and transforms back depth first, so that small blocks stay in cache. */
function printFilter(p: Printer): string {
  const divide = (radix: number) => [
    t.assign('apart', t.shiftRight('length', radix / 2)),
    pass(p, radix, levels(p, radix, 'split')),
    range(radix).map(
      (k) =>
        `(call $filter ${t.get('frame')} ${t.plus('start', t.times('apart', k))} ${t.get('apart')})`,
    ),
    pass(p, radix, levels(p, radix, 'merge')),
  ];
  const products = range(4).map((k) =>
    apply(p, productRule(), [k], 'spectrum', t.plus('start', k)),
  );
  const smallest = [
    t.assign('apart', 1),
    pass(p, 4, [levels(p, 4, 'split'), products, levels(p, 4, 'merge')]),
  ];
  const isPowerOfFour = t.and('length', 0x55555555);
  return p.func(
    'filter',
    ['start', 'length'],
    t.when(t.atMost('length', 4), smallest, t.when(isPowerOfFour, divide(4), divide(2))),
  );
}

function printRun(p: Printer): string {
  const { each, bytes } = p.lanes;
  const slots = range(2 * each.length);
  const at = (column: string, part: number, lane: number) =>
    t.plus(t.plus(column, 'step'), `position${part * each.length + lane}`);
  const alongPoints = (end: string, body: (part: number) => t.Code) => [
    t.assign('at', 'points'),
    t.count('step', 0, end, bytes, [body(0), body(1), t.advance('at', 32)]),
  ];
  return p.func(
    'run',
    [],
    t.count('job', 0, 'jobCount', slots.length, [
      slots.map((slot) => {
        const job = t.least(t.plus('job', slot), t.minus('jobCount', 1));
        return t.assign(`position${slot}`, listed(p, 'jobs', job));
      }),
      alongPoints('span', (part) =>
        t.store(
          'at',
          p.gather((lane) => at('samples', part, lane)),
          16 * part,
        ),
      ),
      `(memory.fill ${t.get('at')} (i32.const 0) ${t.minus(t.plus('points', t.times('size', 32)), 'at')})`,
      `(call $filter ${t.get('frame')} (i32.const 0) ${t.get('size')})`,
      alongPoints('count', (part) =>
        each.map((lane) => p.storeLane(at('into', part, lane), t.load('at', 16 * part), lane)),
      ),
    ]),
  );
}

const tables = new WeakMap<Float64Array, { spectrum: Float64Array; twiddles: Float64Array }>();

export function bindCorrelate(heap: Heap, { jobs, count, query, samples, into }: CorrelateTask) {
  const span = count + query.length - 1;
  const size = fourierSize(span);
  if (tables.get(query)?.spectrum.length !== 2 * size) {
    tables.set(query, { spectrum: scrambledSpectrum(query, size), twiddles: twiddles(size) });
  }
  return bind(heap, {
    name: 'correlate',
    rules: [],
    jobs,
    integers: {
      size,
      span: span * heap.lanes.bytes,
      count: count * heap.lanes.bytes,
      samples: heap.address(samples),
      into: heap.address(into),
      spectrum: heap.address(heap.upload(tables.get(query)!.spectrum)),
      twiddles: heap.address(heap.upload(tables.get(query)!.twiddles)),
      points: heap.allocate(32 * size),
    },
    operands: {},
    print: (p) => [printRun(p), printFilter(p)],
  });
}
