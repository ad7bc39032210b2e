// How a batch of queries meets the series of an index, under each of its two measures.
import type { Session } from '@tswarp/core';
import { pathEnvelope } from '@tswarp/lower-bounds';
import { recipeBand } from '@tswarp/measures/engine';
import { euclidean } from '@tswarp/measures/euclidean';
import {
  type Measuring,
  type Member,
  PrunedScan,
  type Shortlist,
} from '@tswarp/search/nearest-engine';
import type { Compare } from './best-first.js';
import type { Outline } from './paa-bounds.js';

interface Approach {
  outline: (query: Float64Array, length: number) => Outline;
  compare: Compare;
}

export function warping(
  session: Session,
  measuring: Measuring,
  queries: Member[],
  lists: Shortlist[],
): Approach {
  const scan = new PrunedScan(session, measuring, queries);
  return {
    outline: (samples, length) => ({
      samples,
      envelope: pathEnvelope(samples, recipeBand(measuring.recipe, samples.length, length)),
    }),
    compare: (candidates, pairs, pause) => scan.runPairs(candidates, pairs, lists, pause),
  };
}

function padded(values: Float64Array, length: number): Float64Array {
  const longer = new Float64Array(length);
  longer.set(values);
  return longer;
}

/** A query is compared with the start of each series: the rest has no weight. */
export function lockStep(queries: Member[], lists: Shortlist[], weights?: Float64Array): Approach {
  const roots = weights?.map(Math.sqrt);
  const [differences, zeros] = [0, 1].map(() => new Float64Array(weights?.length ?? 0));
  function distance(query: Float64Array, series: Float64Array): number {
    if (!roots) return euclidean(query, series.subarray(0, query.length));
    for (let i = 0; i < roots.length; i++) differences[i] = roots[i] * (series[i] - query[i]);
    return euclidean(differences, zeros);
  }
  return {
    outline(samples, length) {
      const line = padded(samples, length);
      const envelope = { lower: line, upper: line };
      return { samples, envelope, weights: padded(weights ?? samples.map(() => 1), length) };
    },
    async compare(candidates, pairs, pause) {
      pairs.queries.forEach((q, k) => {
        const { index, channels } = candidates[pairs.candidates[k]];
        lists[q].add({ index, distance: distance(queries[q].channels[0], channels[0]) });
      });
      await pause();
    },
  };
}
