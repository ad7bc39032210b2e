import { type AnySeries, channelsOf, InputError } from '@tswarp/core';
import { admitSeries, recipeBand, shortestGlide } from '@tswarp/measures/engine';
import { createMeasuring, measureOf, type Measuring } from './measuring.js';
import { normalizeSeries } from './normalizer.js';
import type { MeasureOptions } from './options.js';

/** Float32 could no longer tell a gap from a window of spikes in a longer query. */
const LONGEST_QUERY = 2 ** 22;

/** What to compare a stream with, and how. Plain data, so that it can be posted. */
export interface Request extends Measuring {
  /** Its channels, already normalised. */
  query: readonly Float64Array[];
  length: number;
  /** The farthest that a path may stray from the diagonal; 0 for a lock-step measure. */
  radius: number;
  /** Whether matches have any length. */
  findsStretches: boolean;
}

export function createRequest(
  stream: { length: number; channelCount?: number },
  series: AnySeries,
  options: MeasureOptions,
  name = 'the query',
): Request {
  const channels = channelsOf(series, name);
  const { channelCount = channels.length } = stream;
  if (channelCount !== channels.length) {
    throw new InputError(
      `${name} has ${channels.length} channels, but the stream has ${channelCount}`,
    );
  }
  const { findsStretches } = measureOf(options);
  const isFlat = !options.space || options.space.weights !== undefined;
  const { recipe, normalizer } = createMeasuring(options, channelCount, {
    window: '10%',
    normalize: isFlat && !findsStretches ? 'z' : 'none',
    use: findsStretches ? 'stretches' : 'whole',
  });
  if (findsStretches && normalizer.mode !== 'none') {
    throw new InputError(
      `${recipe.name} has no fixed window to normalise; normalize must be "none"`,
    );
  }
  if (findsStretches && options.parameters?.symmetric === true) {
    throw new InputError(`${recipe.name} is symmetric only between whole series`);
  }
  const { length } = channels[0];
  const shortest =
    recipe.schedule === 'glide' ? shortestGlide(recipe, length) : findsStretches ? 1 : length;
  if (shortest > stream.length) {
    throw new InputError(
      `${name} (${length} samples) is longer than the stream (${stream.length})`,
    );
  }
  if (length > LONGEST_QUERY)
    throw new InputError(`${name} has ${length} samples; the limit is ${LONGEST_QUERY}`);

  const query = normalizeSeries(normalizer, admitSeries(channels, options.space, name));
  const { from, to } = recipeBand(recipe, length, length);
  const radius = from.reduce((most, first, i) => Math.max(most, i - first, to[i] - 1 - i), 0);

  return { recipe, normalizer, query, length, radius, findsStretches };
}

/** Whether the float32 cascade and the FFT, with their proven error bounds, apply. */
export const isPlainPathSum = ({ recipe }: Request): boolean =>
  recipe.properties.rootedPathSum === true && recipe.space === 'real';
