import {
  checkNormalization,
  checkOption,
  InputError,
  type Measure,
  type Normalization,
  normalize,
  type Recipe,
  type Series,
  toGaplessSamples,
  windowRadius,
} from '@tswarp/core';
import { dtw } from '@tswarp/measures/dtw';
import type { ProfileOptions } from './options.js';

/** Float32 could no longer tell a gap from a window of spikes in a longer query. */
const LONGEST_QUERY = 2 ** 22;

/** What to compare each window of a stream with, and how. Plain data, so that it can be posted. */
export interface Request {
  recipe: Recipe;
  normalization: Normalization;
  /** Already normalised. */
  query: Float64Array;
  /** 0 for a lock-step measure. */
  radius: number;
  streamLength: number;
}

export function createRequest(
  streamLength: number,
  query: Series,
  options: ProfileOptions,
): Request {
  const { measure = dtw, parameters = {}, normalize: mode = 'z' } = options;
  const wanted = 'a measure, such as dtw from @tswarp/measures';
  checkOption(typeof measure?.recipe === 'function', 'measure', wanted, measure);
  checkOption(typeof parameters === 'object', 'parameters', 'an object', parameters);
  const window =
    options.window ??
    parameters?.window ??
    (measure.options.includes('window') ? '10%' : undefined);
  const recipe = (measure as Measure).recipe({ ...parameters, window });
  const normalization = checkNormalization(mode);

  const samples = toGaplessSamples(query, 'the query');
  const { length } = samples;
  if (length > streamLength) {
    throw new InputError(
      `the query (${length} samples) is longer than the stream (${streamLength})`,
    );
  }
  if (length > LONGEST_QUERY) {
    throw new InputError(`the query has ${length} samples; the limit is ${LONGEST_QUERY}`);
  }
  const radius = recipe.schedule === 'grid' ? windowRadius(recipe.window, length) : 0;
  return { recipe, normalization, query: normalize(samples, normalization), radius, streamLength };
}
