import type { Arithmetic, Measure, Symbolic } from '@tswarp/core';
import { glideDriver } from '../run/glide-driver.js';
import { defineMeasure } from './define-measure.js';
import type { Definition } from './definition.js';
import type { Parameters } from './parameters.js';
import { type Points, pointsOf } from './points.js';

/** The rows and the columns that a step advances; each is at least 1. */
export type Move = readonly [rows: number, columns: number];

/** What a path carries. `total` comes first, and is infinite where there is no path. */
export type Carried<V> = { total: V } & Record<string, V>;

export interface GlideDefinition<P extends Parameters> extends Definition<P> {
  /** On a tie, the first wins. */
  moves: (parameters: P) => readonly Move[];
  begin: <V>(x: Arithmetic<V>, points: Points<V>, parameters: P) => Carried<V>;
  step: <V>(
    x: Arithmetic<V>,
    points: Points<V>,
    from: Carried<V>,
    move: Move,
    parameters: P,
  ) => Carried<V>;
  /** A cell keeps the step whose total over this is least; `finish` gets that ratio in the last row. */
  divisor: <V>(carried: Carried<V>) => V;
}

/** A measure whose paths start and end in any column, and leave a row with every step. */
export function glideMeasure<P extends Parameters = Record<never, never>>(
  definition: GlideDefinition<P>,
): Measure<Partial<P>> {
  return defineMeasure<P, object>(definition, {
    options: [],
    driver: glideDriver,
    findsStretches: true,
    record(settings) {
      const { recorder, parameters, use } = settings;
      const { divisor } = definition;
      const withStart = <T extends object>(values: T, start: Symbolic) =>
        use === 'whole' ? values : { ...values, start };
      const first = recorder((x, inputs) =>
        withStart(definition.begin(x, pointsOf(x, inputs, settings, {}), parameters), inputs.j),
      );
      const names = Object.keys(first.outputs);
      const carried = (read: (name: string) => Symbolic) =>
        Object.fromEntries(names.map((name) => [name, read(name)])) as Carried<Symbolic>;

      const cell = recorder((x, inputs) => {
        const points = pointsOf(x, inputs, settings, {});
        const options = definition.moves(parameters).map((move) => {
          const from = carried((name) => inputs[`back${move[0]}_${move[1]}_${name}`]);
          return withStart(definition.step(x, points, from, move, parameters), from.start);
        });
        return options.reduce((best, other) => {
          // Cross-multiplied, since a division takes four times as long.
          const isLess = x.less(
            x.mul(other.total, divisor(best)),
            x.mul(best.total, divisor(other)),
          );
          return carried((name) => x.select(isLess, other[name], best[name]));
        });
      });
      const last = recorder((x, inputs) =>
        withStart(
          { total: x.div(inputs.total, divisor(carried((name) => inputs[name]))) },
          inputs.start,
        ),
      );
      const outside = Object.fromEntries(
        names.map((name) => [name, name === 'total' ? Infinity : 1]),
      );
      return { schedule: 'glide', first, cell, last, outside, results: ['total'] };
    },
  });
}
