import type { Arithmetic, Measure } from '@tswarp/core';
import {
  defineMeasure,
  type Definition,
  named,
  type Points,
  pointsOf,
  type Values,
} from './define-measure.js';
import type { Parameters } from './parameters.js';

export interface LockStepDefinition<P extends Parameters> extends Definition<P> {
  term: <V>(x: Arithmetic<V>, points: Points<V>, parameters: P) => Values<V>;
}

/** A measure that sums terms over aligned points. */
export function lockStepMeasure<P extends Parameters = Record<never, never>>(
  definition: LockStepDefinition<P>,
): Measure<Partial<P>> {
  return defineMeasure<P, object>(definition, [], (recorder, parameters) => {
    const cell = recorder((x, inputs) =>
      named(definition.term(x, pointsOf(x, inputs), parameters)),
    );
    const combine = Object.fromEntries(Object.keys(cell.outputs).map((v) => [v, 'sum' as const]));
    return { schedule: 'fold', cell, combine };
  });
}
