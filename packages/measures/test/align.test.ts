import {
  adtw,
  align,
  ddtw,
  dtw,
  erp,
  euclidean,
  fastDtw,
  frechet,
  gem,
  lucky,
  msm,
  mvm,
  smithWaterman,
  softDtw,
  spring,
  twe,
  wdtw,
} from '@tswarp/measures';
import { describe, expect, test } from 'vitest';
import { assertClose } from '../../../test/support/measure-checks.ts';
import { gemEnds } from '../../../test/support/stretch-oracles.ts';
import { naiveWalk } from '../../../test/support/oracles.ts';
import { seeded } from '../../../test/support/random.ts';

const sum = (values) => values.reduce((a, b) => a + b, 0);
const isStep = ([i, j], [k, l]) =>
  k - i >= 0 && k - i <= 1 && l - j >= 0 && l - j <= 1 && k + l > i + j;

test('a path, its costs, its score and the warped series', () => {
  expect(align(dtw, [1, 2], [1, 1, 1, 2]).path).toEqual([
    [0, 0],
    [0, 1],
    [0, 2],
    [1, 3],
  ]);
  expect(align(dtw, [1, 5], [0, 1, 2, 7])).toMatchObject({
    distance: Math.sqrt(6),
    score: Math.sqrt(6) / 2,
    costs: Float64Array.of(1, 0, 1, 4),
    warped: [Float64Array.of(1, 7)],
  });
  expect(align(euclidean, [1, 2], [1, 5]).costs).toEqual(Float64Array.of(0, 9));
});

describe.each([
  [dtw, {}, 2],
  [dtw, { window: 30 }, 2],
  [dtw, { itakura: 2 }, 2],
  [dtw, { cost: 'absolute', openEnd: true }, 1],
  [spring, {}, 2],
  [mvm, {}, 2],
  [fastDtw, {}, 2],
  [lucky, { window: 9 }, 2],
  [ddtw, {}, 2],
  [wdtw, {}, 2],
  [adtw, {}, 2],
  [erp, {}, 1],
  [msm, {}, 1],
  [twe, {}, 1],
])('the steps of a path add up to the distance, %#', (measure, options, power) => {
  // The long ones are traced in patches, on two levels.
  test.each([
    [9, 12],
    [300, 420],
    [2500, 2300],
  ])('for lengths %d and %d', (n, m) => {
    const random = seeded(n);
    const { distance, path, costs } = align(measure, random.walk(n), random.walk(m), options);
    assertClose(sum(costs), distance ** power, 1e-10, measure.id);
    expect(path.slice(1).every((cell, k) => isStep(path[k], cell))).toBe(true);
  });
});

test('other rules are traced too', () => {
  const random = seeded(3);
  const [a, b] = [random.walk(400), random.walk(500)];
  const widest = align(frechet, a, b);
  expect(Math.max(...widest.path.map(([i, j]) => Math.abs(a[i] - b[j])))).toBe(widest.distance);
  expect(align(lucky, a, b).path).toEqual(naiveWalk(a, b, Infinity, Infinity).path);
  expect(align(softDtw, a, b, { gamma: 1e-9 }).path).toEqual(align(dtw, a, b).path);
  expect(align(smithWaterman, [9, 1, 2, 3, 9], [5, 5, 1, 2, 3, 5]).path).toEqual([
    [1, 2],
    [2, 3],
    [3, 4],
  ]);
  expect(align(spring, [1, 2], [7, 1, 2, 2.5]).path).toEqual([
    [0, 1],
    [1, 2],
  ]);
});

test.each([
  [1, 5],
  [7, 20],
  [90, 150],
  [700, 800],
])('the path of GEM is that of its full table, for lengths %d and %d', (n, m) => {
  const random = seeded(n);
  const [a, b] = [n, m].map((length) => Array.from(random.walk(length), (value) => [value]));
  const options = { shrink: 3, alpha: 0.1, symmetric: false };
  const best = gemEnds(a, b, options)
    .filter(Boolean)
    .reduce((p, q) => (q.distance < p.distance ? q : p));
  const expected = [];
  for (let cell = best; cell; cell = cell.from) expected.unshift(cell.at);
  const { path, costs } = align(gem, a, b, options);
  expect(path).toEqual(expected);
  assertClose(sum(costs), best.total, 1e-10, 'the costs');
});

test('a symmetric measure gives the path of its better direction', () => {
  const [long, short] = [
    [0, 9, 0, 1, 2, 4, 9, 0, 0],
    [1, 2, 4],
  ];
  expect(align(gem, long, short).path).toEqual([
    [3, 0],
    [4, 1],
    [5, 2],
  ]);
});

test('the path of two long series takes memory in proportion to their length', () => {
  const random = seeded(4);
  const [a, b] = [random.walk(25_000), random.walk(25_000)];
  const before = process.memoryUsage().rss;
  const { distance, costs } = align(dtw, a, b);
  // The full table would take 5 GB.
  expect(process.memoryUsage().rss - before).toBeLessThan(200e6);
  assertClose(sum(costs), distance ** 2, 1e-10, 'the costs');
});
