import fc from 'fast-check';
import { expect } from 'vitest';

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
