import * as bounds from '@tswarp/lower-bounds';
import { dtw } from '@tswarp/measures';
import { paa } from '@tswarp/representations';
import { expect, test } from 'vitest';
import { naiveDtw, naiveEuclidean } from '../../../test/support/oracles.ts';
import { seeded } from '../../../test/support/random.ts';

const { cascade, lbImproved, lbKeogh, lbKim, lbKimClassic, lbKimCorners } = bounds;
const { lbPaa, lbTriangle, lbWebb, lbYi, mindist } = bounds;
const ALL = { lbKim, lbKimClassic, lbKimCorners, lbYi, lbKeogh, lbImproved, lbWebb, lbPaa };

function* cases(count) {
  for (let seed = 1; seed <= count; seed++) {
    const random = seeded(seed);
    const length = random.integer(1, 24);
    const draw = random.pick([random.walk, random.noise, (n) => random.walk(n).map(Math.round)]);
    const [a, b] = [draw(length), draw(random.pick([length, random.integer(1, 24)]))];
    yield { a, b, window: random.pick([0, 1, 2, 5, 30]), random };
  }
}

test.each(Object.entries(ALL))('%s never exceeds DTW, under either constraint', (_, bound) => {
  for (const { a, b, window } of cases(1500)) {
    expect(bound(a, b, { window })).toBeLessThanOrEqual(naiveDtw(a, b, window) + 1e-12);
    if (a.length !== b.length) continue;
    expect(bound(a, b, { itakura: 2 })).toBeLessThanOrEqual(dtw(a, b, { itakura: 2 }) + 1e-12);
  }
});

test('the bounds are as tight as their definitions', () => {
  const [a, b] = [
    [0, 2, 1, 0, 0, 3],
    [1, 0, 0, 6, 2, -2],
  ];
  const squares = Object.values(ALL).map((bound) => bound(a, b, { window: 1 }) ** 2);
  // Kim: the last points. Yi: 6 above 3, and -2 below 0. Keogh: 6 above 1, and -2 below 0.
  [25, 1 + 25 + 9].forEach((square, k) => expect(squares[k]).toBeCloseTo(square, 9));
  expect(squares[3]).toBeCloseTo(9 + 4, 9);
  expect(squares[4]).toBeCloseTo(25 + 4, 9);
  expect(squares[5]).toBeCloseTo(29 + 1 + 1, 9);
  expect(squares[6]).toBeCloseTo(29 + 1 + 1, 9);
  expect(lbKimCorners(a, b, { size: 1 }) ** 2).toBeCloseTo(26, 9);
  expect(lbKeogh([-1, -1, -1], [-5, -5, -5])).toBe(Math.sqrt(48));
  expect(lbKeogh([0, 0], [3e200, 4e200]) / 5e200).toBeCloseTo(1, 12);
});

test('each refinement lies on its side of LB_Keogh', () => {
  for (const { a, b, window, random } of cases(300)) {
    const keogh = lbKeogh(a, b, { window });
    for (const tighter of [lbImproved, lbWebb])
      expect(tighter(a, b, { window })).toBeGreaterThanOrEqual(keogh - 1e-12);
    expect(lbPaa(a, b, { window, segments: b.length })).toBeCloseTo(keogh, 9);
    if (a.length !== b.length) continue;
    const segments = random.integer(1, b.length);
    const [point, byPaa] = [
      paa(b.length, segments).transform(b),
      lbPaa(a, b, { window, segments }),
    ];
    expect(byPaa).toBeLessThanOrEqual(keogh + 1e-12);
    expect(mindist(a, { low: point, high: point }, { window })).toBeCloseTo(byPaa, 9);
    const box = { low: point.map((v) => v - random.uniform()), high: point.map((v) => v + 1) };
    expect(mindist(a, box, { window })).toBeLessThanOrEqual(byPaa + 1e-12);
    expect(lbTriangle(a, b, random.walk(b.length))).toBeLessThanOrEqual(
      naiveEuclidean(a, b) + 1e-12,
    );
  }
  expect(lbTriangle([3, 4], [0, 1])).toBe(4);
});

test('a cascade loses nothing within its cut-off, and counts what it prunes', () => {
  const distance = cascade([lbKim, lbKeogh], { window: 2 });
  for (const { a, b } of cases(300)) {
    const truth = naiveDtw(a, b, 2);
    expect(distance(a, b, 3)).toBeCloseTo(truth <= 3 ? truth : Infinity, 9);
  }
  expect(Math.min(...distance.pruned)).toBeGreaterThan(0);
  expect(distance([0, 0, 0], [1, 1, 1], Math.sqrt(3))).toBe(Math.sqrt(3));
  expect(() => cascade([lbTriangle])([1], [2])).toThrow(/bounds Euclidean distance/);
  expect(() => lbKeogh([1], [2], { radius: 1 })).toThrow(/no option "radius"/);
});
