import { float64 } from '@tswarp/core';
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { unit } from './naive.ts';

fc.configureGlobal({ seed: 1, numRuns: 100 });

export const real = (limit) => fc.integer({ min: -1e6, max: 1e6 }).map((n) => (n / 1e6) * limit);
export const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
export const times = (vector, factor) => vector.map((part) => part * factor);
export const holds = (...parts) => fc.assert(fc.property(...parts));

export function expectClose(actual, expected, tolerance = 1e-11) {
  const [a, b] = [actual, expected].map((values) => [values].flat(2));
  expect(a.length).toBe(b.length);
  expect(Math.max(...a.map((value, i) => Math.abs(value - b[i])))).toBeLessThanOrEqual(tolerance);
}

export const quaternion = list(fc.oneof(real(1), fc.constantFrom(0, 1)), 4)
  .filter((q) => q.some(Boolean))
  .map(unit);
export const join = (...parts) => fc.tuple(...parts).map((all) => all.flat());
export const [turn, placed] = [list(real(10), 1), join(quaternion, list(real(5), 3))];
export const columns = (points) =>
  points[0].map((_, c) => Float64Array.from(points, (point) => point[c]));
export function admit(space, points) {
  const channels = columns(points);
  space.admit(channels);
  return points.map((_, i) => channels.map((values) => values[i]));
}
export const expectSame = (space, a, b) =>
  a.forEach((point, i) => expect(space.cost(float64, point, b[i])).toBeLessThan(1e-20));
