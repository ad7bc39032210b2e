import { InputError, refuseUnknownOptions, type Series } from '@tswarp/core';
import { recipeBand } from '@tswarp/measures/engine';
import { type Collection, collectionChannels, pack } from './matrix/collection.js';
import { createMeasuring } from './measuring.js';
import { Loans } from './nearest/loans.js';
import { membersOf, type NearestLoad } from './nearest/nearest-runner.js';
import { nearestGoal, type Neighbor, Shortlist, type Wanted } from './nearest/shortlist.js';
import { normalizeSeries } from './normalizer.js';
import { COMPARISON_OPTIONS, type ComparisonOptions } from './options.js';
import { dispatch, type RunReport } from './shards/dispatch.js';

export type { Neighbor };

export interface NearestOptions extends ComparisonOptions, Wanted {}

export interface Nearest extends Omit<RunReport, 'skipped'> {
  /** For each query, nearest first; ties go to the lower index. */
  neighbors: Neighbor[][];
}

/** Of the smaller side, which each thread holds: 512 MiB. */
const MOST_HELD_SAMPLES = 2 ** 26;
/** A query prunes best when it meets the whole collection, so this many share out the queries. */
const SHARED_QUERIES = { fewest: 16, mostHeldSamples: 2 ** 22 };

function describeSide(all: (readonly Series[])[], name: string) {
  let [samples, shortest, longest] = [0, Infinity, 0];
  for (const channels of all) {
    const { length } = channels[0];
    samples += length * channels.length;
    shortest = Math.min(shortest, length);
    longest = Math.max(longest, length);
  }
  return { all, name, samples, shortest, longest };
}

async function find(
  collection: Collection,
  queries: Collection,
  options: NearestOptions,
  isOrderEnough: boolean,
): Promise<Nearest> {
  refuseUnknownOptions(options, ['top', 'maxDistance', ...COMPARISON_OPTIONS], 'nearest');
  const b = describeSide(collectionChannels(collection, 'the collection'), 'the collection');
  const channelCount = b.all[0].length;
  const a = describeSide(collectionChannels(queries, 'the queries', channelCount), 'the queries');
  const measuring = createMeasuring(options, channelCount);
  recipeBand(measuring.recipe, a.shortest, b.longest);
  recipeBand(measuring.recipe, a.longest, b.shortest);
  const holdsCollection =
    b.samples < a.samples ||
    (queries.length >= SHARED_QUERIES.fewest && b.samples <= SHARED_QUERIES.mostHeldSamples);
  const [kept, streamed] = holdsCollection ? [b, a] : [a, b];
  if (kept.samples > MOST_HELD_SAMPLES) {
    throw new InputError(
      `the queries and the collection each hold over ${MOST_HELD_SAMPLES} samples; give the queries in parts`,
    );
  }
  const normalize = (series: Float64Array[]) =>
    measuring.normalizer.mode === 'none' || normalizeSeries(measuring.normalizer, series);
  const held = pack(kept.all, kept.name, options.space, normalize);
  const loans = new Loans();
  const wanted = { top: options.top, maxDistance: options.maxDistance };
  const neighbors: Neighbor[][] = queries.map(() => []);
  const lists: Shortlist[] = [];
  for (const query of holdsCollection ? [] : membersOf(held))
    lists[query.index] = new Shortlist(nearestGoal(measuring, query, wanted));

  const holds = holdsCollection ? 'collection' : 'queries';
  const request = {
    ...measuring,
    wanted,
    isOrderEnough,
    held,
    holds,
    longest: streamed.longest,
  } as const;
  const { skipped: _, ...report } = await dispatch(
    {
      job: { kind: 'nearest', request },
      total: streamed.all.length,
      mostThreads: Math.floor((4 * MOST_HELD_SAMPLES) / kept.samples),
      async load({ from, to }): Promise<NearestLoad> {
        const { channels, starts, order } = pack(
          streamed.all.slice(from, to),
          streamed.name,
          options.space,
          normalize,
          { first: from, allocate: (length) => loans.lend(from, length) },
        );
        const thresholds = Float64Array.from(lists, ({ threshold }) => threshold);
        return { samples: channels, starts, order, thresholds, offset: 0, history: 0 };
      },
      accept({ from, found }) {
        loans.takeBack(from);
        for (const { query, neighbors: some } of found) {
          if (holdsCollection) neighbors[query] = some;
          else for (const neighbor of some) lists[query].add(neighbor);
        }
      },
    },
    options,
  );
  lists.forEach((list, query) => (neighbors[query] = list.neighbors()));
  return { neighbors, ...report };
}

/** The series of a collection that are nearest to each query, as float64 brute force finds them. */
export const nearest = (
  collection: Collection,
  queries: Collection,
  options: NearestOptions = {},
): Promise<Nearest> => find(collection, queries, options, false);

/** The same series without their distances, which spares most of the work in float64. */
export async function nearestIndices(
  collection: Collection,
  queries: Collection,
  options: NearestOptions = {},
): Promise<Omit<Nearest, 'neighbors'> & { indices: number[][] }> {
  const { neighbors, ...report } = await find(collection, queries, options, true);
  return { indices: neighbors.map((some) => some.map(({ index }) => index)), ...report };
}
