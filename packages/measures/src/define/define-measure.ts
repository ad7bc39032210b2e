import {
  type Arithmetic,
  type Inputs,
  liftConstants,
  type Measure,
  type Properties,
  real,
  type Recipe,
  record,
  refuseUnknownOptions,
  type Rule,
  type Series,
  type Symbolic,
} from '@tswarp/core';
import { pairDistance } from '../run/pair.js';
import { type Parameters, type Range, settleParameters } from './parameters.js';

/** What every rule of a measure may read about the two points that it compares. */
export interface Points<V> {
  /** The squared distance between the points. */
  cost: V;
  a: V;
  b: V;
  /** Zero before the first point. */
  previousA: V;
  previousB: V;
  /** The indices of `a` and `b`, and the lengths of their series. */
  i: V;
  j: V;
  rows: V;
  columns: V;
}

/** A total alone, or `total` with further named values. */
export type Values<V> = V | number | ({ total: V | number } & Record<string, V | number>);

export interface Definition<P extends Parameters> {
  name: string;
  defaults?: P;
  ranges?: { [Name in keyof P]?: Range };
  properties?: (parameters: P) => Properties;
  /** Turns the last total into the distance. `last` holds any further values, and the lengths. */
  finish?: <V>(x: Arithmetic<V>, total: V, last: Readonly<Record<string, V>>, parameters: P) => V;
}

export function pointsOf(x: Arithmetic<Symbolic>, inputs: Inputs): Points<Symbolic> {
  const { a, b, previousA, previousB, i, j, rows, columns } = inputs;
  return { cost: real.cost(x, [a], [b]), a, b, previousA, previousB, i, j, rows, columns };
}

export function named(values: Values<Symbolic>): Record<string, Symbolic | number> {
  return typeof values === 'object' && 'total' in values
    ? Object.assign({ total: values.total }, values)
    : { total: values };
}

type Own<R> = R extends Recipe ? Omit<R, 'name' | 'properties' | 'numbers' | 'finish'> : never;
export type Recorder = (body: globalThis.Parameters<typeof record>[0]) => Rule;

const MOST_REMEMBERED = 64;

/** Makes the function that users call. `recordRules` gives the parts that a schedule adds. */
export function defineMeasure<P extends Parameters, Shape extends object>(
  { name, defaults = {} as P, ranges = {}, properties, finish }: Definition<P>,
  shapeOptions: readonly (keyof Shape & string)[],
  recordRules: (recorder: Recorder, parameters: P, shape: Shape) => Own<Recipe>,
): Measure<Partial<P> & Shape> {
  type Options = Partial<P> & Shape;
  const names = [...shapeOptions, ...Object.keys(defaults)];
  const remembered = new Map<string, Recipe>();

  function settle(options: Options): Recipe {
    const parameters = settleParameters(name, defaults, ranges, options);
    const numbers = {};
    const recorder: Recorder = (body) => liftConstants(record(body), numbers);
    return {
      name,
      numbers,
      properties: properties?.(parameters) ?? {},
      ...recordRules(recorder, parameters, options),
      finish: recorder((x, last) => ({
        distance: finish?.(x, last.total, last, parameters) ?? last.total,
      })),
    };
  }

  function recipe(options = {} as Options): Recipe {
    refuseUnknownOptions(options, names, name);
    let key = '';
    for (const option in options) {
      const value: unknown = options[option as keyof Options];
      key += `${option} ${typeof value} ${String(value)} `;
    }
    if (!remembered.has(key)) {
      if (remembered.size >= MOST_REMEMBERED) remembered.clear();
      remembered.set(key, settle(options));
    }
    return remembered.get(key)!;
  }

  const distance = (a: Series, b: Series, options?: Options) => pairDistance(recipe(options), a, b);
  return Object.assign(distance, { id: name, options: names, recipe });
}
