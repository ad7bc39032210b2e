import { type AnySeries, checkOption, refuseUnknownOptions } from '@tswarp/core';
import { align, dtw } from '@tswarp/measures';
import { type Collection, type ComparisonOptions, matrix } from '@tswarp/search';
import {
  checkRunOptions,
  collectionChannels,
  createMeasuring,
  membersOf,
  normalizeSeries,
  pacer,
  pack,
} from '@tswarp/search/nearest-engine';

const SHARED = ['window', 'itakura', 'weights', 'normalize', 'signal', 'onProgress'] as const;

export interface AverageOptions extends Pick<ComparisonOptions, (typeof SHARED)[number]> {
  /** The most rounds; 30 by default. */
  iterations?: number;
  /** Where to start, which sets the length. By default a medoid. */
  initial?: AnySeries;
}

export interface Average {
  channels: Float64Array[];
  /** The root of the mean squared DTW distance from the series to it. */
  distance: number;
  /** The rounds that improved it. */
  iterations: number;
}

/** The medoid is that of at most this many series, evenly spaced. */
const MEDOID_SAMPLE = 64;
const LEAST_GAIN = 1e-6;

const rootMeanSquare = (values: Float64Array) =>
  values.reduce((total, value) => Math.hypot(total, value), 0) / Math.sqrt(values.length);

type Channels = { channels: readonly Float64Array[] };

async function medoid(all: Channels[], options: ComparisonOptions): Promise<Channels> {
  const stride = Math.ceil(all.length / MEDOID_SAMPLE);
  const some = all.filter((_, k) => k % stride === 0);
  const { rows, distances } = await matrix(some, undefined, { ...options, threads: 1 });
  const spreads = some.map((_, k) => rootMeanSquare(distances.subarray(k * rows, (k + 1) * rows)));
  return some[spreads.indexOf(Math.min(...spreads))];
}

/** DTW barycentre averaging (Petitjean, Ketterlin and Gançarski 2011). */
export async function average(
  collection: Collection,
  options: AverageOptions = {},
): Promise<Average> {
  refuseUnknownOptions(options, ['iterations', 'initial', ...SHARED], 'average');
  const { iterations = 30, initial, window, itakura, weights, signal, onProgress } = options;
  const isCount = Number.isInteger(iterations) && iterations >= 0;
  checkOption(isCount, 'iterations', 'a whole number from 0 up', iterations);
  checkRunOptions({ signal, onProgress });
  const given = collectionChannels(collection, 'the collection');
  const { normalizer } = createMeasuring(options, given[0].length);
  const admit = (series: typeof given, name: string) =>
    membersOf(pack(series, name, undefined, (each) => normalizeSeries(normalizer, each)));
  const all = admit(given, 'the collection');
  const constraint = { window, itakura, weights };
  const start =
    initial === undefined
      ? await medoid(all, { ...constraint, signal })
      : admit(collectionChannels([initial], 'initial', given[0].length), 'initial')[0];

  let channels = start.channels.map((values): Float64Array => values.slice());
  let best: Average | undefined;
  const pause = pacer(options);
  for (let round = 0; round <= iterations; round++) {
    const moves = channels.map(({ length }) => new Float64Array(length));
    const [counts, distances] = [new Float64Array(moves[0].length), new Float64Array(all.length)];
    for (const [k, series] of all.entries()) {
      const { distance, path } = align(dtw, { channels }, series, constraint);
      distances[k] = distance;
      for (const [i, j] of path) {
        counts[i]++;
        for (let c = 0; c < moves.length; c++)
          moves[c][i] += series.channels[c][j] - channels[c][i];
      }
      await pause((round + k / all.length) / (iterations + 1));
    }
    const distance = rootMeanSquare(distances);
    if (best && !(distance < best.distance * (1 - LEAST_GAIN))) break;
    best = { channels, distance, iterations: round };
    channels = channels.map((values, c) =>
      values.map((value, i) => value + moves[c][i] / counts[i]),
    );
  }
  onProgress?.(1);
  return best!;
}
