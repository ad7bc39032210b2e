import { execFileSync } from 'node:child_process';
import { dtw, euclidean, gem, gridMeasure } from '@tswarp/measures';
import { dtw as fromSubpath } from '@tswarp/measures/dtw';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gemEnds } from '../../../test/support/stretch-oracles.ts';
import { naiveDtw, naiveEuclidean } from '../../../test/support/oracles.ts';
import { seeded } from '../../../test/support/random.ts';

const series = fc.array(
  fc.integer({ min: -1e4, max: 1e4 }).map((v) => v / 7),
  { minLength: 1, size: 'medium' },
);

test('dtw equals the full matrix to the last bit, for any lengths and radius', async () => {
  const property = fc.property(
    series,
    series,
    fc.option(fc.nat(15), { nil: undefined }),
    (a, b, window) => {
      expect(dtw(a, b, { window })).toBe(naiveDtw(a, b, window));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test('euclidean equals a plain loop to the last bit', async () => {
  const property = fc.property(series, (a) => {
    expect(euclidean(a, a.toReversed())).toBe(naiveEuclidean(a, a.toReversed()));
  });
  await fc.assert(property, { seed: 1 });
});

test('gem finds the path that shrinks a long series the most, along the edge of what it skips', () => {
  const long = Array.from(seeded(2).walk(641));
  const short = long.filter((_, i) => i % 2 === 0).map((value, j) => value + Math.sin(j) / 50);
  const last = gemEnds(...[long, short].map((values) => values.map((value) => [value])), {}).at(-1);
  expect(gem(long, short, { symmetric: false })).toBeCloseTo(last.distance, 12);
});

test('hard inputs get their right answers', () => {
  expect(fromSubpath).toBe(dtw);
  expect(dtw([0, 5, 0], [0, 0, 5, 0])).toBe(0);
  expect(dtw([0, 1, 2], [0, 0, 1, 1, 2, 2], { window: 1 })).toBe(0);
  expect(dtw([0, 1, 1], [0, 0, 1], { window: 0 })).toBe(1);
  for (const measure of [dtw, euclidean]) {
    expect(measure(Uint8Array.of(0), Uint8Array.of(255))).toBe(255);
    const tiny = Float64Array.of(3e-200, 4e-200);
    expect(measure(tiny, [0, 0]) / 5e-200).toBeCloseTo(1, 14);
    expect(measure([3e200, 4e200], [0, 0]) / 5e200).toBeCloseTo(1, 14);
    expect([...tiny]).toEqual([3e-200, 4e-200]);
  }
});

test('long series take memory in proportion to their length, and short ones still work after', () => {
  const before = process.memoryUsage().rss;
  expect(dtw([1, 2], [1, 4])).toBe(2);
  const long = seeded(1).walk(100_000);
  expect(dtw(long, [long[0], ...long], { window: '1%' })).toBe(0);
  expect(process.memoryUsage().rss - before).toBeLessThan(100e6);
  expect(dtw([1, 2], [1, 5])).toBe(3);
});

test.each([
  [() => dtw([], [1]), 'the first series is empty'],
  [() => dtw([1], [0, NaN, 1]), 'the second series has a gap (NaN) at index 1'],
  [() => dtw([1], [1], { windw: 1 }), 'dtw has no option "windw"'],
  [() => dtw([1], [1], { window: -1 }), 'window must be'],
  [() => dtw([1], [1], 3), 'options must be an object'],
  [() => euclidean([1], [1, 2]), 'euclidean needs series of one length, not 1 and 2'],
  [() => euclidean([1], [1], { window: 1 }), 'euclidean has no option "window"'],
])('bad input %# is refused', (call, message) => {
  expect(call).toThrow(message);
});

test('a measure of your own has parameters and borders', () => {
  const erp = gridMeasure({
    defaults: { gap: 0 },
    border: (x, { before, beside }, { gap }) => x.add(before, x.abs(x.sub(beside[0], gap))),
    cell: (x, { a, b, diagonal, up, left }, { gap }) => {
      const step = (from, p, q) => x.add(from, x.abs(x.sub(p, q)));
      return x.min(step(diagonal, a, b), x.min(step(up, a, gap), step(left, b, gap)));
    },
  });
  expect(erp([1, 2, 3], [9, 9, 9], { window: 0 })).toBe(21);
  expect([erp([2, 7], [7]), erp([3, 7], [7]), erp([7], [3, 7], { gap: 2 })]).toEqual([2, 3, 1]);
});

test('dtw works where WebAssembly and generated code are both forbidden', () => {
  const script = `delete globalThis.WebAssembly;
    console.log((await import('@tswarp/measures')).dtw([0, 1, 5], [0, 0, 1, 2]));`;
  const flags = ['--disallow-code-generation-from-strings', '--input-type=module', '-e', script];
  expect(execFileSync(process.execPath, flags, { encoding: 'utf8' })).toBe('3\n');
});
