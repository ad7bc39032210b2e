import { record } from '@tswarp/core';
import { Sweeper } from '@tswarp/js-backend/inline';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

function forbidGeneratedCode() {
  vi.stubGlobal('Function', function refuse() {
    throw new EvalError('forbidden');
  });
}

// Loops are kept by rule, so each case has a floor of its own.
test.each([
  ['allowed', -1, () => {}],
  ['forbidden', -2, forbidGeneratedCode],
])('a sweep reads its own earlier outputs, with generated code %s', (_, floor, setUp) => {
  setUp();
  const rule = record((x, { before, sample, factor }) => ({
    total: x.max(x.add(before, x.mul(sample, factor)), floor),
    square: x.square(sample),
  }));
  const sweeper = new Sweeper(rule, { factor: 3 });
  vi.unstubAllGlobals();
  const [totals, squares] = [Float64Array.of(1, 0, 0, 0, 7), new Float64Array(3)];
  sweeper.readFrom(sweeper.slot('before'), totals, 0);
  sweeper.readFrom(sweeper.slot('sample'), Float64Array.of(9, 2, 9, -5, 9, 1), 1, 2);
  sweeper.writeTo(0, totals, 1);
  sweeper.writeTo(1, squares, 2, -1);
  sweeper.sweep(3);
  expect([...totals]).toEqual([1, 7, floor, floor + 3, 7]);
  expect([...squares]).toEqual([1, 25, 4]);
  expect([...sweeper.load(1).run()]).toEqual([floor, 25]);
});
