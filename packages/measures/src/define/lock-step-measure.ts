import type { Arithmetic, Combine, Measure } from '@tswarp/core';
import { foldDriver } from '../run/fold-driver.js';
import { defineMeasure } from './define-measure.js';
import { type Definition, settled } from './definition.js';
import type { Parameters } from './parameters.js';
import { named, type Points, pointsOf, type Values } from './points.js';

export interface LockStepDefinition<P extends Parameters> extends Definition<P> {
  term: <V>(x: Arithmetic<V>, points: Points<V>, parameters: P) => Values<V>;
  /** `sum` by default. */
  combine?: Combine | ((parameters: P) => Combine);
}

/** A measure that combines terms over aligned points. */
export function lockStepMeasure<P extends Parameters = Record<never, never>>(
  definition: LockStepDefinition<P>,
): Measure<Partial<P>> {
  return defineMeasure<P, object>(definition, {
    options: [],
    driver: foldDriver,
    record(settings) {
      const { recorder, parameters } = settings;
      const cell = recorder((x, inputs) =>
        named(definition.term(x, pointsOf(x, inputs, settings, {}), parameters)),
      );
      const combine = settled(definition.combine ?? 'sum', parameters);
      return { schedule: 'fold', cell, combine, results: Object.keys(cell.outputs) };
    },
  });
}
