export function assertTrue(holds: boolean, fault: string): void {
  if (!holds) throw new Error(fault);
}

/** NaN is near NaN alone. */
export function assertNear(actual: number, expected: number, tolerance: number): void {
  if (Object.is(actual, expected) || Math.abs(actual - expected) <= tolerance) return;
  throw new Error(`${actual} is not within ${tolerance} of ${expected}`);
}

export function assertEqual(actual: number | number[], expected: number | number[]): void {
  const [given, wanted] = [[actual].flat(), [expected].flat()];
  assertTrue(given.length === wanted.length, `${given.length} values for ${wanted.length}`);
  const odd = wanted.findIndex((value, i) => value !== given[i]);
  if (odd >= 0) throw new Error(`value ${odd} is ${given[odd]}, and should be ${wanted[odd]}`);
}
