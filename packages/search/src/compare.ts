import { type AnySeries, channelsOf, checkOption, refuseUnknownOptions } from '@tswarp/core';
import { align, type Alignment } from '@tswarp/measures/align';
import { admitSeries, NAMES, wholeScore } from '@tswarp/measures/engine';
import { matrix } from './matrix.js';
import { createMeasuring, measureOf } from './measuring.js';
import { normalizeSeries } from './normalizer.js';
import { checkRunOptions, COMPARISON_OPTIONS, type ComparisonOptions } from './options.js';
import { defaultBackend } from './shards/crew.js';
import type { RunReport } from './shards/dispatch.js';

export interface Comparison extends Omit<RunReport, 'skipped'> {
  distance: number;
  /** The distance for each sample, for comparing across lengths. */
  score: number;
  /** On request. It is traced in float64 on the calling thread, whatever the backend. */
  alignment?: Alignment;
}

/** Two whole series under the options of `matrix`: with a normalisation, and on any backend. */
export async function compare(
  a: AnySeries,
  b: AnySeries,
  options: ComparisonOptions & { path?: boolean } = {},
): Promise<Comparison> {
  refuseUnknownOptions(options, ['path', ...COMPARISON_OPTIONS], 'compare');
  const { path = false, ...rest } = options;
  checkOption(typeof path === 'boolean', 'path', 'true or false', path);
  checkRunOptions(rest);
  rest.signal?.throwIfAborted();
  const { parameters, window, itakura, space, weights, independent } = rest;
  const given = [a, b].map((series, k) =>
    admitSeries(channelsOf(series, NAMES[k]), space, NAMES[k]),
  );
  const { recipe, normalizer } = createMeasuring(rest, given[0].length);
  const [first, second] = given.map((channels) => ({
    channels: normalizeSeries(normalizer, channels),
  }));

  const measure = measureOf(rest);
  // Admitting may change the form of the points, so it must not happen twice.
  const admitted = space && { ...space, check: undefined, admit: undefined };
  const own = { ...parameters, window, itakura, space: admitted, weights, independent };
  const alignment = path ? align(measure, first, second, own) : undefined;
  const onBackend = rest.backend && (await matrix([a], [b], rest));
  const distance = onBackend?.distances[0] ?? alignment?.distance ?? measure(first, second, own);
  const score = wholeScore(measure, recipe, distance, given);
  const { backend = defaultBackend().name, approximate = false } = onBackend ?? {};
  if (!onBackend) rest.onProgress?.(1);
  return { distance, score, ...(alignment && { alignment }), backend, threads: 1, approximate };
}
