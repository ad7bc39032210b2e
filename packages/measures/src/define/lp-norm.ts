import { type Arithmetic, power, sum } from '@tswarp/core';
import type { LockStepDefinition } from './lock-step-measure.js';
import type { Parameters } from './parameters.js';
import type { Points } from './points.js';
import { GEOMETRIC } from './traits.js';

/** Vectors count channel by channel; points of any other space, by their distance. */
function sizes<V>(x: Arithmetic<V>, { space, point, distance }: Points<V>): V[] {
  if (!space.weights) return [distance];
  return space.weights.map((weight, c) => {
    const size = x.abs(x.sub(point.a[c], point.b[c]));
    return weight === 1 ? size : x.mul(size, Math.sqrt(weight));
  });
}

/** The Lp norm of the differences (thesis 2.1.1). */
export function lpNorm<P extends Parameters>(
  order: (parameters: P) => number,
): LockStepDefinition<P> {
  const isLargest = (parameters: P) => order(parameters) === Infinity;
  return {
    properties: GEOMETRIC,
    growth: (parameters) => 1 / order(parameters),
    combine: (parameters) => (isLargest(parameters) ? 'max' : 'sum'),
    term: (x, points, parameters) =>
      isLargest(parameters)
        ? sizes(x, points).reduce((a, b) => x.max(a, b))
        : sum(
            x,
            sizes(x, points).map((size) => power(x, size, order(parameters))),
          ),
    finish: (x, total, _, parameters) =>
      isLargest(parameters) ? total : power(x, total, 1 / order(parameters)),
  };
}
