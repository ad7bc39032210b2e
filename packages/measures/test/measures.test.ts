import { readFileSync } from 'node:fs';
import { pose, rotation } from '@tswarp/lie-groups';
import * as measures from '@tswarp/measures';
import { allMeasures } from '@tswarp/measures/all';
import { describe, expect, test } from 'vitest';
import { assertClose, someUse } from '../../../test/support/measure-checks.ts';
import { oracles, vectorCost } from '../../../test/support/measure-oracles.ts';
import { seeded } from '../../../test/support/random.ts';

const { align, dtw, erp, gem, minkowski, msm, softDtw, wdtw } = measures;
const byId = Object.fromEntries(allMeasures.map((measure) => [measure.id, measure]));

test('the distances that other libraries give are reproduced', () => {
  for (const { a, b, distances } of JSON.parse(
    readFileSync(new URL('distances.json', import.meta.url)),
  )) {
    for (const { measure, parameters, value } of distances) {
      const actual =
        measure === 'soft-dtw-raw'
          ? softDtw(a, b, { ...parameters, divergence: false })
          : byId[measure](a, b, parameters);
      expect(Math.abs(actual - value), measure).toBeLessThan(1e-9);
    }
  }
});

describe.each(allMeasures.map((measure) => [measure.id, measure]))('%s', (id, measure) => {
  test('is a subpath export', async () => {
    expect(Object.values(await import(/* @vite-ignore */ `@tswarp/measures/${id}`))).toEqual([
      measure,
    ]);
  });

  test('equals its oracle, and gives 0 for equal series', () => {
    for (let seed = 1; seed <= 25; seed++) {
      const { random, make, parameters, options, oracle, isLockStep } = someUse(measure, seed);
      const a = make(random.integer(3, 30));
      const b = make(isLockStep ? a.length : random.integer(3, 30));
      assertClose(
        measure(a, b, { ...parameters, ...options }),
        oracle(a, b),
        1e-10,
        `seed ${seed}`,
      );
      if (parameters.divergence !== false)
        expect(measure(a, a, { ...parameters, ...options })).toBe(0);
    }
  });

  test.runIf(measure.options.includes('itakura') && id !== 'mvm')(
    "keeps within Itakura's parallelogram",
    () => {
      const { make, oracle, options } = someUse(measure, 1);
      Object.assign(options, { window: 6, itakura: 1.7 });
      const [a, b] = [make(31), make(31)];
      assertClose(measure(a, b, options), oracle(a, b), 1e-10, id);
    },
  );
});

test('independent channels add their weighted totals', () => {
  const random = seeded(1);
  const [a, b] = [20, 26].map((length) => ({
    channels: [random.walk(length), random.walk(length)],
  }));
  for (const [measure, power] of [
    [dtw, 2],
    [wdtw, 2],
    [erp, 1],
    [msm, 1],
    [softDtw, 1],
  ]) {
    const [first, second] = [0, 1].map((c) => measure(a.channels[c], b.channels[c]) ** power);
    assertClose(
      measure(a, b, { independent: true, weights: [1, 3] }) ** power,
      first + 3 * second,
      1e-12,
      measure.id,
    );
  }
});

test('a high power neither overflows nor underflows', () => {
  for (const scale of [1e-5, 1e5])
    assertClose(minkowski([7, 7], [7 + scale, 7], { p: 200 }) / scale, 1, 1e-9, 'p');
});

test('Itakura gives a path that costs its distance, or says that there is none', () => {
  const random = seeded(2);
  let paths = 0;
  for (let n = 3; n < 60; n++) {
    for (let m = 3; m < 60; m++) {
      const [a, b] = [n, m].map((length) => Array.from(random.noise(length), (value) => [value]));
      const expected = oracles.dtw(a, b, { itakura: 2, cost: vectorCost() });
      if (expected === Infinity) {
        expect(() => dtw(a, b, { itakura: 2 })).toThrow('no path');
        continue;
      }
      const { distance, path } = align(dtw, a, b, { itakura: 2 });
      assertClose(distance, expected, 1e-12, 'the distance');
      assertClose(Math.hypot(...path.map(([i, j]) => a[i] - b[j])), expected, 1e-12, 'the path');
      paths++;
    }
  }
  expect(paths).toBeGreaterThan(500);
});

const turning = (count, sign = 1) =>
  Array.from({ length: count }, (_, i) =>
    [Math.cos(i / 9), Math.sin(i / 9), 0, 0].map((v) => v * sign ** i),
  );

test('a quaternion is at 0 from itself and from its negative', () => {
  const q = [Float32Array.of(0, 0, 0.6, 0.8)];
  expect(dtw(q, q, { space: rotation })).toBe(0);
  expect(dtw(q, [q[0].map((value) => -value)], { space: rotation })).toBe(0);
  expect(gem(turning(20), turning(20, -1), { space: rotation })).toBeLessThan(1e-12);
});

test.each([
  [() => gem([1], [1], { alpha: 2 }), 'alpha of gem must be a number from 0 to 1, not 2'],
  [() => gem([1], [1], { shrink: 1.5 }), 'a whole number'],
  [() => gem([1], [1], { window: 1 }), 'gem has no option "window"'],
  [() => gem([1, 2, 3, 4, 5], [1, 2], { symmetric: false }), 'gem has no path'],
  [() => dtw([1], [1], { cost: 'cubic' }), '"squared" or "absolute"'],
  [() => dtw([1], [1], { itakura: 0.5 }), 'itakura must be a slope of at least 1'],
  [() => softDtw([1], [1], { gamma: 0 }), 'above 0'],
  [() => measures.ddtw([1, 2], [1, 2, 3]), 'at least 3 samples'],
  [() => measures.deltaDtw([1, 2], [1]), 'one length'],
  [() => dtw([[1, 2]], [1]), 'the series have 2 and 1 channels'],
  [() => dtw([[1, 2], [3]], [[1, 2]]), 'point 1 of the first series does not have 2 channels'],
  [() => dtw([[1, 2]], [[1, 2]], { weights: [1] }), 'the weights are for 1 channels'],
  [() => dtw(turning(3), turning(3), { space: pose }), 'has 7 channels, but the series have 4'],
  [() => erp(turning(3), turning(3), { space: rotation }), 'erp needs plain numbers or vectors'],
  [() => dtw(turning(3).with(1, [0, 0, 0, 0]), turning(3), { space: rotation }), 'at index 1'],
  [() => dtw([[9, 0, 0, 1]], turning(3), { space: rotation }), /rotations/],
])('bad input %# is refused', (call, message) => {
  expect(call).toThrow(message);
});
