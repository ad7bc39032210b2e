import {
  checkOption,
  InputError,
  liftConstants,
  type Part,
  type Recipe,
  record,
  type Rule,
  type Space,
  type SpaceOptions,
  sum,
  type Symbolic,
  type Use,
  vectors,
} from '@tswarp/core';
import type { Driver } from '../run/driver.js';
import { type Definition, settled } from './definition.js';
import { type Parameters, settleParameters } from './parameters.js';

export interface Settings<P, Shape> {
  id: string;
  /** Records a rule whose constants stay out of its key. */
  recorder: (body: globalThis.Parameters<typeof record>[0]) => Rule;
  parameters: P;
  shape: Shape;
  space: Space;
  use: Use;
}

type Own<R> = R extends Recipe
  ? Omit<R, keyof Recipe> & Pick<R, 'schedule' | 'cell' | 'results'>
  : never;

/** A kind of measure: the options that it adds, its rules, and how they run. */
export interface Kind<P, Shape> {
  options: readonly string[];
  driver: Driver;
  findsStretches?: boolean;
  record(settings: Settings<P, Shape>): Own<Recipe>;
}

export interface IndependenceOption {
  /** Warps each channel on its own, and adds the totals up. */
  independent?: boolean;
}

function spaceFor({ space, weights }: SpaceOptions, channels: number): Space {
  checkOption(
    space === undefined || typeof space?.cost === 'function',
    'space',
    'a space, such as rotation',
    space,
  );
  if (space && weights)
    throw new InputError('weights are for plain vectors; weight a space with product()');
  const chosen = space ?? vectors(weights ?? Array<number>(channels).fill(1));
  if (chosen.channels === channels) return chosen;
  const owner = weights ? 'the weights are for' : `the space "${chosen.name}" has`;
  throw new InputError(`${owner} ${chosen.channels} channels, but the series have ${channels}`);
}

const DIRECTIONS = { once: ['ab'], smaller: ['ab', 'ba'], divergence: ['ab', 'aa', 'bb'] };

export function recordRecipe<P extends Parameters, Shape>(
  definition: Definition<P>,
  kind: Kind<P, Shape>,
  options: Partial<P> & Shape & SpaceOptions & IndependenceOption,
  channels: number,
  use: Use,
): Recipe {
  const { name: id = 'the measure', defaults = {} as P, ranges = {}, readout, finish } = definition;
  const { independent = false } = options;
  const parameters = settleParameters(id, defaults, ranges, options);
  const whole = spaceFor(options, channels);
  const mayWarpApart =
    independent === false || (independent === true && !!whole.weights && use !== 'stretches');
  checkOption(
    mayWarpApart,
    'independent',
    'false here; it may be true for vectors of a fixed length',
    independent,
  );
  const space = independent ? vectors([1]) : whole;

  const numbers = {};
  const recorder: Settings<P, Shape>['recorder'] = (body) => liftConstants(record(body), numbers);
  const own = kind.record({ id, recorder, parameters, shape: options, space, use });
  const both = (use === 'whole' && definition.both?.(parameters)) || 'once';
  const directions = DIRECTIONS[both];
  const apart = independent ? whole.weights! : [1];
  const parts = apart.flatMap((_, channel) =>
    directions.map(
      ([rows, columns]) => ({ rows, columns, ...(independent && { channel }) }) as Part,
    ),
  );

  const declared = settled(definition.properties ?? {}, parameters);
  const isFlat = whole.weights !== undefined;
  const constraint = 'constraint' in own ? own.constraint : undefined;
  const properties = {
    rootedPathSum: declared.rootedPathSum,
    symmetric: declared.symmetric && constraint?.itakura === undefined,
    ignoresShift: declared.ignoresShift && isFlat,
    scalesWithData: declared.scalesWithData && isFlat,
  };
  const finishRule = recorder((x, inputs) => {
    const valueOf = (name: string, part: number) => {
      if (name !== 'total' || !readout || use === 'path') return inputs[`${name}_${part}`];
      return readout(
        x,
        Object.fromEntries(own.results.map((v) => [v, inputs[`${v}_${part}`]])),
        parameters,
      );
    };
    const joined = (name: string) =>
      sum(
        x,
        apart.map((weight, c) => {
          const [ab, second, third] = directions.map((_, d) =>
            valueOf(name, c * directions.length + d),
          );
          const value = third
            ? x.sub(ab, x.mul(x.add(second, third), 0.5))
            : second
              ? x.min(ab, second)
              : ab;
          return weight === 1 ? value : x.mul(value, weight);
        }),
      );
    const last: Record<string, Symbolic> = { rows: inputs.rows, columns: inputs.columns };
    for (const name of own.results) last[name] = joined(name);
    const total = last.best ?? last.total;
    return { distance: finish?.(x, total, last, parameters, whole) ?? total, total };
  });
  const bound =
    properties.rootedPathSum && whole.bound
      ? recorder((x, inputs) => {
          const point = (name: string) =>
            Array.from({ length: channels }, (_, c) => inputs[name + c]);
          return { total: whole.bound!(x, point('b'), point('lower'), point('upper')) };
        })
      : undefined;
  return {
    ...own,
    name: id,
    space: whole.name,
    weights: whole.weights,
    channels,
    numbers,
    properties,
    parts,
    margin: definition.margin ?? 0,
    needsEqualLengths: definition.needsEqualLengths ?? own.schedule === 'fold',
    normalizes: definition.normalizes ?? false,
    growth: settled(definition.growth ?? 1, parameters),
    finish: finishRule,
    bound,
  };
}
