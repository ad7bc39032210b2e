import { daubechies4, fourier, haar, paa, pca, sax } from '@tswarp/representations';
import { describe, expect, test } from 'vitest';
import { naiveEuclidean, naiveNormalize } from '../../../test/support/oracles.ts';
import { seeded } from '../../../test/support/random.ts';

const expectClose = (a, b, digits = 9) => {
  expect(a.length).toBe(b.length);
  expect(naiveEuclidean([...a], [...b])).toBeCloseTo(0, digits);
};
const learned = (length, size) =>
  pca(
    Array.from({ length: length + 3 }, (_, k) => seeded(k).walk(length)),
    size,
  );

describe.each(Object.entries({ paa, fourier, haar, daubechies4, pca: learned }))(
  '%s',
  (_, create) => {
    test('at full size it keeps distances and inverts exactly, for any length', () => {
      for (let length = 1; length <= 40; length++) {
        const [a, b] = [seeded(length).walk(length), seeded(-length).walk(length)];
        const { transform, inverse, lowerBound } = create(length, length);
        expectClose(inverse(transform(a)), a);
        expect(lowerBound(transform(a), transform(b))).toBeCloseTo(naiveEuclidean(a, b), 9);
      }
    });

    test('reduced, it bounds Euclidean distance, and its inverse has the same code', () => {
      for (let seed = 1; seed <= 100; seed++) {
        const random = seeded(seed);
        const length = random.integer(1, 40);
        const { transform, inverse, lowerBound } = create(length, random.integer(1, length));
        const [a, b] = [random.walk(length), random.walk(length)];
        const codes = [transform(a), transform(b)];
        expect(lowerBound(...codes)).toBeLessThanOrEqual(naiveEuclidean(a, b) + 1e-9);
        expect(lowerBound(...codes)).toBeCloseTo(naiveEuclidean(...codes.map(inverse)), 9);
        expectClose(transform(inverse(codes[0])), codes[0]);
      }
    });

    test('names what is wrong with its input', () => {
      expect(() => create(4, 5)).toThrow(/from 1 to 4, not 5/);
      expect(() => create(4, 2).transform([1, 2, 3])).toThrow(/3 values, not 4/);
      expect(() => create(2, 2).transform([1, NaN])).toThrow(/gap .* at index 1/);
    });
  },
);

test('PAA takes means of segments that need not divide the length', () => {
  expectClose(paa(5, 2).transform([1, 3, 2, 4, 9]), [2, 5]);
});

test('Fourier coefficients are those of the naive transform', () => {
  const series = seeded(1).walk(13);
  const part = (wave, k) =>
    Math.sqrt(2 / 13) *
    series.reduce((sum, v, i) => sum + v * wave((-2 * Math.PI * k * i) / 13), 0);
  expectClose(fourier(13, 4).transform(series), [
    part(Math.cos, 0) / Math.SQRT2,
    part(Math.cos, 1),
    part(Math.sin, 1),
    part(Math.cos, 2),
  ]);
});

test("Haar is the thesis's matrix, and Daubechies-4 has no fine detail on a cubic", () => {
  expectClose(haar(4).transform([1, 2, 4, 8]), [7.5, 4.5, Math.SQRT1_2, 4 * Math.SQRT1_2]);
  const cubic = Array.from({ length: 32 }, (_, i) => (i / 8) ** 3 - i);
  expectClose(daubechies4(32).transform(cubic).subarray(16, 29), Array(13).fill(0));
});

test('PCA finds the direction of a line, from few series too', () => {
  const { components, variances } = pca(
    [
      [0, 0, 0],
      [2, 4, 4],
    ],
    2,
  );
  expectClose(components[0].map(Math.abs), [1 / 3, 2 / 3, 2 / 3]);
  expectClose(variances, [9, 0]);
  expect(components[0].reduce((sum, v, i) => sum + v * components[1][i], 0)).toBeCloseTo(0, 12);
});

test("SAX cuts at the normal distribution's quantiles, and bounds Euclidean distance", () => {
  expect([...sax(5, 5, 4).transform([-0.675, -0.674, 0, 0.674, 0.675])]).toEqual([0, 1, 2, 2, 3]);
  expect(sax(1, 1, 40).lowerBound([0], [39])).toBeCloseTo(2 * 1.959963984540054, 12);
  for (let seed = 1; seed <= 100; seed++) {
    const random = seeded(seed);
    const { transform, inverse, lowerBound } = sax(
      30,
      random.integer(1, 30),
      random.integer(2, 256),
    );
    const [a, b] = [0, 1].map(() => naiveNormalize(random.walk(30), 'z'));
    expect(lowerBound(transform(a), transform(b))).toBeLessThanOrEqual(naiveEuclidean(a, b));
    expect(transform(inverse(transform(a)))).toEqual(transform(a));
  }
});
