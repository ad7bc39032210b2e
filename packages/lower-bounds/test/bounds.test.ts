import { envelope, numbers, record, replay } from '@tswarp/core';
import { blockInterval, intervalCost, keoghTerm, kimCorner, paaTerms } from '@tswarp/lower-bounds';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { naiveDtw } from '../../../test/support/oracles.ts';

fc.configureGlobal({ seed: 1, numRuns: 200 });
const evaluate = (body) =>
  replay(
    record((x) => ({ value: body(x) })),
    numbers,
    Number,
  ).value;
const sample = fc.integer({ min: -20, max: 20 });
const pairs = fc
  .array(fc.tuple(sample, sample), { minLength: 6, maxLength: 30 })
  .map((both) => [0, 1].map((side) => both.map((pair) => pair[side])));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

function keogh(a, b, radius) {
  const { lower, upper } = envelope(a, radius);
  return b.reduce(
    (sum, centre, i) => sum + evaluate((x) => keoghTerm(x, { centre }, lower[i], upper[i])),
    0,
  );
}

test('LB_Keogh of two negative series', () => {
  expect(keogh([-1, -1, -1], [-5, -5, -5], 1)).toBe(48);
});

test('LB_PAA ≤ LB_Keogh ≤ DTW, also where the segments do not divide the length', async () => {
  await fc.assert(
    fc.property(pairs, fc.nat(6), fc.integer({ min: 1, max: 5 }), ([a, b], radius, width) => {
      const { lower, upper } = envelope(a, radius);
      const segments = Array.from({ length: Math.floor(a.length / width) }, (_, s) => {
        const of = (values) => mean(values.slice(s * width, (s + 1) * width));
        return { mean: of(b), lower: of(lower), upper: of(upper) };
      });
      expect(evaluate((x) => paaTerms(x, segments, width))).toBeLessThanOrEqual(
        keogh(a, b, radius) + 1e-9,
      );
      expect(Math.sqrt(keogh(a, b, radius))).toBeLessThanOrEqual(naiveDtw(a, b, radius));
    }),
  );
});

test('the corners of LB_Kim never exceed DTW', async () => {
  const corner = (a, b) => evaluate((x) => kimCorner(x, a.slice(0, 3), b.slice(0, 3)));
  expect(corner([0, 0, 9], [0, 0, 0])).toBe(0);
  expect(corner([1, 1, 1], [0, 0, 0])).toBe(3);
  await fc.assert(
    fc.property(pairs, ([a, b]) => {
      expect(Math.sqrt(corner(a, b) + corner(a.toReversed(), b.toReversed()))).toBeLessThanOrEqual(
        naiveDtw(a, b),
      );
    }),
  );
});

test("a block's interval holds the sample under every frame, and costs no more than any", async () => {
  const frames = fc.array(fc.tuple(fc.nat(9), sample), { minLength: 1 });
  await fc.assert(
    fc.property(frames, sample, sample, sample, (all, pivot, value, query) => {
      const [scales, shifts] = [0, 1].map((part) => all.map((frame) => frame[part]));
      const frame = {
        pivot,
        leastScale: Math.min(...scales),
        mostScale: Math.max(...scales),
        leastShift: Math.min(...shifts),
        mostShift: Math.max(...shifts),
      };
      const cost = (q) => evaluate((x) => intervalCost(x, q, blockInterval(x, value, frame, 0)));
      for (const [scale, shift] of all) {
        const exact = (value - pivot) * scale + shift;
        expect(cost(exact)).toBe(0);
        expect(cost(query)).toBeLessThanOrEqual((query - exact) ** 2);
      }
    }),
  );
});
