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
import type { Context } from './context.js';
import { ACCESS_EFFORT } from './kernel.js';
import { printRule } from './print.js';
import { evenParts } from './sizes.js';

const THREADS = 256;

/** A rule as a function that changes `a`, and `b` if it has one. */
function printButterfly(name: string, rule: Rule): string {
  const changed = ['a', 'b'].filter((value) => `${value}_re` in rule.outputs);
  const part = (input: string) =>
    `${input[0] === 'w' ? 'w' : `(*${input[0]})`}.${input.endsWith('re') ? 'x' : 'y'}`;
  const pointers = changed.map((value) => `${value}: ptr<function, vec2f>`).join(', ');
  return `fn ${name}(${pointers}, w: vec2f) ${printRule(rule, part, (out) =>
    changed
      .map((value) => `*${value} = vec2f(${out[`${value}_re`]}, ${out[`${value}_im`]});`)
      .join('\n'),
  )}`;
}

/** Two levels in one trip to memory: `outer` pairs values `2 * half` apart, `inner` `half` apart. */
function printTwoLevels(butterfly: 'split' | 'merge'): string {
  const outer = `
    ${butterfly}(&a, &c, twiddle(2 * half + low));
    ${butterfly}(&b, &d, twiddle(3 * half + low));`;
  const inner = `
    ${butterfly}(&a, &b, twiddle(half + low));
    ${butterfly}(&c, &d, twiddle(half + low));`;
  return `
    for (var i = thread; i < task.size / 4; i += THREADS) {
      let low = i & (half - 1);
      let at = base + 4 * (i - low) + low;
      var a = scratch[at];
      var b = scratch[at + half];
      var c = scratch[at + 2 * half];
      var d = scratch[at + 3 * half];
      ${butterfly === 'split' ? outer + inner : inner + outer}
      scratch[at] = a;
      scratch[at + half] = b;
      scratch[at + 2 * half] = c;
      scratch[at + 3 * half] = d;
    }
    storageBarrier();`;
}

const print = () => ({
  declarations: `
    fn complex(table: u32, i: u32) -> vec2f { return vec2f(load(table + 2 * i), load(table + 2 * i + 1)); }
    fn twiddle(i: u32) -> vec2f { return complex(task.twiddles, i); }
    ${printButterfly('split', splitRule())}
    ${printButterfly('multiply', productRule())}
    ${printButterfly('merge', mergeRule())}`,
  body: `
    let base = group * task.size;
    let hasSecond = 2 * group + 1 < task.jobs;
    let first = arena[task.positions + 2 * group];
    let second = arena[task.positions + 2 * group + u32(hasSecond)];
    for (var i = thread; i < task.size; i += THREADS) {
      var value = vec2f();
      if (i < task.span) { value = vec2f(load(task.samples + first + i), load(task.samples + second + i)); }
      scratch[base + i] = value;
    }
    storageBarrier();
    for (var half = task.size / 4; half > 0; half /= 4) {
      ${printTwoLevels('split')}
    }
    // An odd number of levels leaves one, between neighbours.
    let hasOddLevel = firstTrailingBit(task.size) % 2 == 1;
    for (var i = 2 * thread; i < task.size; i += 2 * THREADS) {
      var a = scratch[base + i];
      var b = scratch[base + i + 1];
      if (hasOddLevel) { split(&a, &b, twiddle(1)); }
      multiply(&a, complex(task.spectrum, i));
      multiply(&b, complex(task.spectrum, i + 1));
      if (hasOddLevel) { merge(&a, &b, twiddle(1)); }
      scratch[base + i] = a;
      scratch[base + i + 1] = b;
    }
    storageBarrier();
    for (var half = 1 + u32(hasOddLevel); half < task.size; half *= 4) {
      ${printTwoLevels('merge')}
    }
    for (var i = thread; i < task.count; i += THREADS) {
      store(task.into + first + i, scratch[base + i].x);
      if (hasSecond) { store(task.into + second + i, scratch[base + i].y); }
    }`,
});

const tables = new WeakMap<Float64Array, { size: number; words: Uint32Array }>();

/** The twiddles, followed by the query's spectrum. */
function tablesFor(query: Float64Array, size: number): Uint32Array {
  if (tables.get(query)?.size !== size) {
    const both = new Float32Array(4 * size);
    both.set(twiddles(size));
    both.set(scrambledSpectrum(query, size), 2 * size);
    tables.set(query, { size, words: new Uint32Array(both.buffer) });
  }
  return tables.get(query)!.words;
}

/** One workgroup takes a pair of jobs through the whole transform and back. */
export function correlate({ queue, arena, scratchBytes }: Context, task: CorrelateTask): void {
  const { jobs, count, query, samples, into } = task;
  const span = count + query.length - 1;
  const size = fourierSize(span);
  const release = arena.scope();
  const { offset } = arena.words(tablesFor(query, size));
  for (const [start, end] of evenParts(Math.ceil(jobs.length / 2), scratchBytes / (8 * size))) {
    queue.launch({
      variant: 'correlate',
      integers: {
        positions: jobs.offset + 2 * start,
        jobs: jobs.length - 2 * start,
        size,
        span,
        count,
        samples: samples.offset,
        into: into.offset,
        twiddles: offset,
        spectrum: offset + 2 * size,
      },
      scratch: { type: 'vec2f', bytes: 8 * size * (end - start) },
      groups: end - start,
      threads: THREADS,
      effort: 6 * ACCESS_EFFORT * Math.log2(size) * Math.ceil(size / THREADS),
      print,
    });
  }
  release();
}
