import {
  createFourier,
  envelope,
  normalize,
  numbers,
  record,
  replay,
  sakoeChibaBand,
  selectMatches,
  toGaplessSamples,
  toSamples,
  transposeBand,
  windowRadius,
  windowStatistics,
} from '@tswarp/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { naiveNormalize, naiveSelect } from '../../../test/support/oracles.ts';

fc.configureGlobal({ seed: 1 });
const sample = fc.integer({ min: -400, max: 400 }).map((value) => value / 8);
const flawed = fc.array(
  fc.oneof(
    { weight: 30, arbitrary: sample },
    { weight: 1, arbitrary: fc.constantFrom(NaN, Infinity, 1e15) },
  ),
  { minLength: 1, maxLength: 80, size: 'max' },
);

describe('series', () => {
  test('any typed array reads as its numbers, and a hole as a gap', () => {
    for (const Type of [Uint8Array, Int16Array, Float32Array]) {
      expect([...toSamples(Type.of(0, 255), 'it')]).toEqual([0, 255]);
    }
    expect([...toSamples(BigInt64Array.of(-3n), 'it')]).toEqual([-3]);
    expect([...toSamples([1, null, undefined], 'it')]).toEqual([1, NaN, NaN]);
  });

  test.each([
    [[], 'it is empty'],
    [[0, NaN, 1], 'it has a gap (NaN) at index 1'],
    [[0, '1'], 'it holds "1" at index 1'],
    ['012', 'it must be an array or a typed array, not "012"'],
  ])('%j is refused', (series, message) => {
    expect(() => toGaplessSamples(series, 'it')).toThrow(message);
  });
});

describe('windows', () => {
  test('a share is rounded down as on paper', () => {
    for (let percent = 0; percent < 100; percent++) {
      for (const length of [7, 100, 1000, 1024]) {
        const radius = Math.floor((percent * length) / 100);
        expect([`${percent}%`, percent / 100].map((w) => windowRadius(w, length))).toEqual([
          radius,
          radius,
        ]);
      }
    }
    expect([1, 500, 'none', '100%'].map((w) => windowRadius(w, 100))).toEqual([1, 99, 99, 99]);
  });

  test.each([-1, 1.5, NaN, '12', '101%', 'wide', null])('%j is refused', (window) => {
    expect(() => windowRadius(window, 100)).toThrow('window must be');
  });

  test('a transposed band is the band of the swapped series', async () => {
    const size = fc.integer({ min: 1, max: 30 });
    await fc.assert(
      fc.property(size, size, fc.nat(9), (rows, columns, radius) => {
        expect(transposeBand(sakoeChibaBand(rows, columns, radius))).toEqual(
          sakoeChibaBand(columns, rows, radius),
        );
      }),
    );
  });
});

test('window statistics survive offsets, spikes and gaps', async () => {
  await fc.assert(
    fc.property(flawed, fc.nat(), fc.constantFrom(0, 1e12), (values, pick, offset) => {
      const length = 1 + (pick % Math.min(values.length, 12));
      const { mean, deviation } = windowStatistics(
        values.map((v) => v + offset),
        length,
      );
      expect(mean).toHaveLength(values.length - length + 1);
      mean.forEach((_, start) => {
        const window = values.slice(start, start + length);
        if (!window.every(Number.isFinite))
          return expect([mean[start], deviation[start]]).toEqual([NaN, NaN]);
        const spread = Math.hypot(...naiveNormalize(window, 'offset')) / Math.sqrt(length);
        const average = window.reduce((a, b) => a + b) / length + offset;
        expect(Math.abs(deviation[start] - spread)).toBeLessThanOrEqual(1e-12 * spread);
        expect(Math.abs(mean[start] - average)).toBeLessThanOrEqual(
          1e-12 * (spread + Math.abs(average)),
        );
      });
    }),
  );
});

test('normalising ignores scale, and turns equal values into zeros', () => {
  for (const scale of [1e-300, 1e-9, 1, 5e307]) {
    const z = normalize(Float64Array.of(scale, 3 * scale, 2 * scale), 'z');
    [-Math.sqrt(1.5), Math.sqrt(1.5), 0].forEach((value, i) => expect(z[i]).toBeCloseTo(value, 12));
    expect([...normalize(new Float64Array(7).fill(0.1 * scale), 'z')]).toEqual(Array(7).fill(0));
  }
});

test('an envelope holds the extremes within the window, without the gaps', async () => {
  await fc.assert(
    fc.property(flawed, fc.nat(12), (values, radius) => {
      const { lower, upper } = envelope(values, radius);
      values.forEach((_, i) => {
        const near = values.slice(Math.max(0, i - radius), i + radius + 1).filter(Number.isFinite);
        const extremes = near.length > 0 ? [Math.min(...near), Math.max(...near)] : [NaN, NaN];
        expect([lower[i], upper[i]]).toEqual(extremes);
      });
    }),
  );
});

test('matches are selected greedily, and touching is no overlap', async () => {
  const match = fc
    .tuple(fc.nat(60), fc.integer({ min: 1, max: 20 }), fc.nat(5))
    .map(([start, length, distance]) => ({ start, end: start + length, distance }));
  const overlap = fc.constantFrom(0, 0.1, 0.29, 0.5, 1);
  await fc.assert(
    fc.property(
      fc.array(match, { size: 'medium' }),
      overlap,
      fc.integer({ min: 1, max: 9 }),
      (all, overlap, top) => {
        expect(selectMatches(all, { overlap, top })).toEqual(naiveSelect(all, { overlap, top }));
      },
    ),
  );
});

test('the transform of a shifted impulse is a rotating phase, and inverts', () => {
  const impulse = new Float64Array(16).with(2, 1);
  const [spectrum, back] = [new Float64Array(16), new Float64Array(16)];
  createFourier(8).forward(impulse, spectrum);
  createFourier(8).inverse(spectrum, back);
  for (let k = 0; k < 8; k++)
    expect(spectrum[2 * k + 1]).toBeCloseTo(-Math.sin((Math.PI * k) / 4), 14);
  back.forEach((value, i) => expect(value).toBeCloseTo(impulse[i], 14));
});

describe('rules', () => {
  test('are plain data, without unused or repeated steps', () => {
    const rule = record((x, { a, b, unused }) => {
      x.sqrt(unused);
      return { out: x.mul(x.sub(a, b), x.sub(a, b)) };
    });
    expect(rule.inputs).toEqual(['a', 'b']);
    expect(rule.steps).toHaveLength(4);
    expect(replay(structuredClone(rule), numbers, (name) => ({ a: 5, b: 2 })[name])).toEqual({
      out: 9,
    });
  });

  test('refuse operators and wrong operand counts', () => {
    expect(() => record((_, { a }) => ({ out: a + 1 }))).toThrow('use x.add');
    expect(() => record((x, { a }) => ({ out: x.min(a, a, a) }))).toThrow('takes 2 operands');
  });
});

test('window statistics hold at any scale, and beside any spike', () => {
  for (const scale of [1e-200, 1, 1e200]) {
    const { deviation } = windowStatistics([1e300, ...[1, 3, 1, 3, 3].map((v) => v * scale)], 2);
    expect([...deviation.subarray(1)].map((v) => (v / scale).toFixed(9))).toEqual(
      [1, 1, 1, 0].map((v) => v.toFixed(9)),
    );
    expect(deviation[0] / 5e299).toBeCloseTo(1, 9);
  }
});
