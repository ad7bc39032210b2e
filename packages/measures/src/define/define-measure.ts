import {
  type AnySeries,
  channelsOf,
  InputError,
  type Measure,
  type Recipe,
  refuseUnknownOptions,
  type SpaceOptions,
  type Use,
} from '@tswarp/core';
import { admitSeries } from '../run/admit.js';
import { type Channels, NAMES, pairDistance } from '../run/pair.js';
import type { Definition } from './definition.js';
import type { Parameters } from './parameters.js';
import { type Kind, recordRecipe } from './record-recipe.js';

const MOST_REMEMBERED = 64;

/** Makes the function that users call. */
export function defineMeasure<P extends Parameters, Shape extends object>(
  definition: Definition<P>,
  kind: Kind<P, Shape>,
  compare = (recipe: Recipe, a: Channels, b: Channels) => pairDistance(kind.driver, recipe, a, b),
): Measure<Partial<P> & Shape> {
  type Options = Partial<P> & Shape & SpaceOptions;
  const { name: id = 'the measure', defaults = {} } = definition;
  const names = [...kind.options, ...Object.keys(defaults), 'space', 'weights'];
  const remembered = new Map<string, { recipe: Recipe; space: unknown }>();

  function recipe(options = {} as Options, channels = 1, use: Use = 'whole'): Recipe {
    refuseUnknownOptions(options, names, id);
    let key = use + channels;
    for (const option in options) {
      const value: unknown =
        option === 'space' ? options.space?.name : options[option as keyof Options];
      key += ` ${option} ${typeof value} ${String(value)}`;
    }
    const { space } = options;
    const known = remembered.get(key);
    if (known && known.space === space) return known.recipe;
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, { space, recipe: recordRecipe(definition, kind, options, channels, use) });
    return remembered.get(key)!.recipe;
  }

  function distance(a: AnySeries, b: AnySeries, options?: Options): number {
    const [first, second] = [channelsOf(a, NAMES[0]), channelsOf(b, NAMES[1])];
    if (first.length !== second.length) {
      throw new InputError(`the series have ${first.length} and ${second.length} channels`);
    }
    const rules = recipe(options, first.length);
    if (!options?.space) return compare(rules, first, second);
    return compare(
      rules,
      admitSeries(first, options.space, NAMES[0]),
      admitSeries(second, options.space, NAMES[1]),
    );
  }

  return Object.assign(distance, {
    id,
    options: names,
    findsStretches: kind.findsStretches ?? false,
    recipe,
  });
}
