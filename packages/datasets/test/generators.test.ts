import { cbf, cbfSource, ecg, ECG_RATE, randomWalk, take } from '@tswarp/datasets';
import { expect, test } from 'vitest';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test.each([
  ['a random walk', (length, seed) => randomWalk(length, { seed })],
  ['an ECG', (length, seed) => ecg(length, { seed }).samples],
  ['a CBF stream', (length, seed) => take(cbfSource({ seed }), length)],
])('%s depends on its seed, and not on its length', (_, generate) => {
  expect(generate(2000, 1).subarray(0, 500)).toEqual(generate(500, 1));
  expect(generate(500, 2)).not.toEqual(generate(500, 1));
  expect(() => generate(500, 0.5)).toThrow(/seed/);
});

test("a walk's steps are standard normal, even the first steps of neighbouring seeds", () => {
  const steps = Array.from({ length: 4000 }, (_, seed) => randomWalk(1, { seed })[0]);
  expect(mean(steps)).toBeCloseTo(0, 1);
  expect(mean(steps.map((step) => step ** 2))).toBeCloseTo(1, 1);
});

test('a cylinder is level, a bell rises and a funnel falls', () => {
  const slope = (shape) => {
    const draws = Array.from({ length: 100 }, (_, seed) => cbf(shape, { seed }));
    return Math.round(
      mean(draws.map((draw) => mean(draw.slice(41, 48)) - mean(draw.slice(32, 39)))),
    );
  };
  expect(['cylinder', 'bell', 'funnel'].map((shape) => slope(shape) + 0)).toEqual([
    expect.closeTo(0),
    1,
    -1,
  ]);
});

test('an ECG peaks at its beats, of which a few come early', () => {
  const { samples, beats } = ecg(10 * 60 * ECG_RATE);
  expect(beats.length / 10).toBeCloseTo(72, -1);
  expect(Math.min(...beats.map(({ peak }) => samples[peak]))).toBeGreaterThan(0.7);
  const ectopic = [...beats.keys()].slice(0, -1).filter((i) => beats[i].kind === 'ectopic');
  expect(ectopic.length / beats.length).toBeCloseTo(0.03, 1.5);
  for (const i of ectopic) {
    expect(beats[i].peak - beats[i - 1].peak).toBeLessThan(beats[i + 1].peak - beats[i].peak);
  }
});
