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

type Direction = 'split' | 'merge';

const PARTS = ['re', 'im'];
const range = (length: number) => Array.from({ length }, (_, i) => i);

/** Blocks of up to this many points stay in the first cache, and take their levels in turn. */
const CACHED = 256;

/** Runs a butterfly rule in place on the points in locals, with the number at `twiddle` as `w`. */
function apply(p: Printer, rule: Rule, points: number[], twiddle: string, entry = 0): t.Code {
  const { bytes } = p.lanes;
  const local = (name: string) => `point${points[name[0] === 'a' ? 0 : 1]}${name.slice(1)}`;
  const code: t.Code[] = [];
  const outputs = p.rule(rule, code, (name) =>
    name[0] === 'w'
      ? p.splat(twiddle, (2 * entry + Number(name === 'w_im')) * bytes)
      : t.get(local(name)),
  );
  return [code, Object.entries(outputs).map(([name, value]) => p.set(local(name), value))];
}

/** The splitting levels of `radix` points that lie `apart` bytes apart, or the merging ones. */
function levels(p: Printer, radix: number, direction: Direction, areAdjacent = false): t.Code {
  const halves = radix === 2 ? [1] : direction === 'split' ? [2, 1] : [1, 2];
  const ruleFor = direction === 'split' ? splitRule : mergeRule;
  return halves.map((half) =>
    range(radix)
      .filter((a) => !(a & half))
      .map((a) => {
        const entry = half + (a % half);
        const rule = ruleFor(areAdjacent ? (entry === 3 ? 'minus i' : 'one') : 'any');
        return apply(p, rule, [a, a + half], t.plus('twiddle', t.times('entries', entry)));
      }),
  );
}

/** Loads `radix` points from `at` on, runs the body, and stores them again. */
function onPoints(p: Printer, radix: number, apart: string | number, body: t.Code): t.Code {
  const eachValue = (f: (local: string, address: string, offset: number) => string) =>
    range(radix).map((k) =>
      PARTS.map((part, c) =>
        typeof apart === 'number'
          ? f(`point${k}_${part}`, 'at', k * apart + 16 * c)
          : f(`point${k}_${part}`, t.plus('at', t.times(apart, k)), 16 * c),
      ),
    );
  return [
    eachValue((local, address, offset) => p.set(local, t.load(address, offset))),
    body,
    eachValue((local, address, offset) => t.store(address, t.get(local), offset)),
  ];
}

/** One pass over the points `[start, end)`, in blocks of `radix * apart` bytes. */
function pass(p: Printer, radix: number, direction: Direction): t.Code {
  const entryBytes = 2 * p.lanes.bytes;
  return [
    t.assign('entries', t.shiftRight('apart', Math.log2(32 / entryBytes))),
    t.count('block', 'start', 'end', t.times('apart', radix), [
      t.assign('twiddle', 'twiddles'),
      t.assign('until', t.plus('block', 'apart')),
      t.count('at', 'block', 'until', 32, [
        onPoints(p, radix, 'apart', levels(p, radix, direction)),
        t.advance('twiddle', entryBytes),
      ]),
    ]),
  ];
}

/** Transforms `bytes` of points, multiplies, and transforms back: depth first, to stay in cache. */
function printFilter(p: Printer): string {
  const divide = (radix: number) => [
    t.assign('apart', t.shiftRight('bytes', radix / 2)),
    pass(p, radix, 'split'),
    t.count(
      'part',
      'start',
      'end',
      'apart',
      `(call $filter ${['frame', 'part', 'apart'].map(t.get).join(' ')})`,
    ),
    pass(p, radix, 'merge'),
  ];
  const factors = t.plus(
    'spectrum',
    t.shiftRight(t.minus('at', 'points'), Math.log2(16 / p.lanes.bytes)),
  );
  const levelByLevel = [
    t.assign('apart', t.shiftRight('bytes', 2)),
    t.loopWhile(t.below(32, 'apart'), [
      pass(p, 4, 'split'),
      t.assign('apart', t.shiftRight('apart', 2)),
    ]),
    t.count(
      'at',
      'start',
      'end',
      128,
      onPoints(p, 4, 32, [
        levels(p, 4, 'split', true),
        range(4).map((k) => apply(p, productRule(), [k], factors, k)),
        levels(p, 4, 'merge', true),
      ]),
    ),
    t.assign('apart', 128),
    t.loopWhile(t.below('apart', 'bytes'), [
      pass(p, 4, 'merge'),
      t.assign('apart', t.times('apart', 4)),
    ]),
  ];
  const isPowerOfFour = t.and(t.shiftRight('bytes', 5), 0x55555555);
  return p.func(
    'filter',
    ['start', 'bytes'],
    t.assign('end', t.plus('start', 'bytes')),
    t.when(
      isPowerOfFour,
      t.when(t.atMost('bytes', 32 * CACHED), levelByLevel, divide(4)),
      divide(2),
    ),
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
      `(call $filter ${t.get('frame')} ${t.get('points')} ${t.times('size', 32)})`,
      alongPoints('count', (part) =>
        each.map((lane) => p.storeLane(at('into', part, lane), t.load('at', 16 * part), lane)),
      ),
    ]),
  );
}

const spectra = new WeakMap<Float64Array, Float64Array>();

export function bindCorrelate(heap: Heap, { jobs, count, query, samples, into }: CorrelateTask) {
  const span = count + query.length - 1;
  const size = fourierSize(span);
  if (spectra.get(query)?.length !== 2 * size) spectra.set(query, scrambledSpectrum(query, size));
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
      spectrum: heap.address(heap.upload(spectra.get(query)!)),
      twiddles: heap.address(heap.upload(twiddles(size))),
      points: heap.allocate(32 * size),
    },
    print: (p) => [printRun(p), printFilter(p)],
  });
}
