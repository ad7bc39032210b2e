import {
  checkOption,
  InputError,
  type Measure,
  type Recipe,
  type Use,
  type Window,
} from '@tswarp/core';
import { dtw } from '@tswarp/measures/dtw';
import { createNormalizer, type Normalizer } from './normalizer.js';
import type { MeasureOptions } from './options.js';

/** How two series are compared. Plain data. */
export interface Measuring {
  recipe: Recipe;
  normalizer: Normalizer;
}

export function measureOf({ measure = dtw }: MeasureOptions): Measure {
  const wanted = 'a measure, such as dtw from @tswarp/measures';
  checkOption(typeof measure?.recipe === 'function', 'measure', wanted, measure);
  return measure as Measure;
}

/** Settles the options. The defaults are those of whole series, unless others are given. */
export function createMeasuring(
  options: MeasureOptions,
  channels: number,
  defaults: { window?: Window; normalize?: string; use?: Use } = {},
): Measuring {
  const measure = measureOf(options);
  const { parameters = {}, window, itakura, space, weights, independent } = options;
  checkOption(
    typeof parameters === 'object' && parameters !== null,
    'parameters',
    'an object',
    parameters,
  );
  const settings: Record<string, unknown> = { ...parameters };
  for (const [name, value] of Object.entries({ window, itakura, space, weights, independent })) {
    if (name in parameters)
      throw new InputError(`${name} is an option of its own, not one of the parameters`);
    settings[name] = value;
  }
  if (measure.options.includes('window') && itakura === undefined && window === undefined)
    settings.window = defaults.window;
  const recipe = measure.recipe(settings, channels, defaults.use);
  const normalizer = createNormalizer(options.normalize ?? defaults.normalize ?? 'none', space);
  return { recipe, normalizer: recipe.normalizes ? { mode: 'z' } : normalizer };
}
