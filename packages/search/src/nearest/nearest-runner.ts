import { cellCount, type Session } from '@tswarp/core';
import { recipeBand } from '@tswarp/measures/engine';
import { type Packed, packedSeries } from '../matrix/collection.js';
import type { Measuring } from '../measuring.js';
import type { Load, Outcome, Pause, Runner, Shard } from '../shards/runner.js';
import { isPrunable } from './margins.js';
import { plainScan } from './plain-scan.js';
import { PrunedScan, type Scan } from './pruned-scan.js';
import { scaleGroups } from './scale-groups.js';
import {
  lengthOf,
  type Member,
  nearestGoal,
  type Neighbor,
  Shortlist,
  type Wanted,
} from './shortlist.js';

/** Every thread holds one side; the series of the other are the job's places. */
export interface NearestRequest extends Measuring {
  wanted: Wanted;
  isOrderEnough: boolean;
  held: Packed;
  holds: 'queries' | 'collection';
  /** Of the longest series on the other side. */
  longest: number;
}

export interface NearestLoad extends Load, Omit<Packed, 'channels'> {
  /** By query; empty unless the queries are held. */
  thresholds: Float64Array;
}

export interface NearestOutcome extends Outcome {
  /** The first place of its shard. */
  from: number;
  found: { query: number; neighbors: Neighbor[] }[];
}

/** Uploading the collection again for each shard should be a small part of its work. */
const FEWEST_QUERIES = 32;
const MOST_SAMPLES_A_SHARD = 2 ** 24;

export const membersOf = (packed: Packed, first = 0): Member[] =>
  Array.from(packed.order, (index, k) => ({
    index: first + index,
    channels: packedSeries(packed, k),
  }));

function createScan(session: Session, measuring: Measuring, queries: Member[]): Scan {
  if (!isPrunable(measuring.recipe, session.precision))
    return plainScan(session, measuring, queries);
  const groups = scaleGroups(queries).map((places) => {
    const own = <Item>(items: readonly Item[]) => places.map((place) => items[place]);
    return { own, scan: new PrunedScan(session, measuring, own(queries)) };
  });
  return {
    async run(candidates, lists, pause) {
      for (const [g, { own, scan }] of groups.entries())
        await scan.run(candidates, own(lists), (share = 0) => pause((g + share) / groups.length));
    },
  };
}

/** Confirms in float64 what the scan has left in doubt. */
export async function settle(
  list: Shortlist,
  pause: Pause,
  isOrderEnough = false,
): Promise<Neighbor[]> {
  for (const _ of list.confirmations(isOrderEnough)) await pause();
  return list.neighbors();
}

function goalsOf(request: NearestRequest, queries: Member[]) {
  const goalOf = (query: Member) => nearestGoal(request, query, request.wanted);
  // Only after an offset does the rounding of ranks depend on the query.
  const shared = request.normalizer.mode !== 'offset' && goalOf(queries[0]);
  return queries.map((query) => shared || goalOf(query));
}

export function nearestRunner(
  session: Session,
  request: NearestRequest,
): Omit<Runner<NearestOutcome>, 'close'> {
  const { recipe, holds, longest } = request;
  const { appetite, precision } = session;
  const held = membersOf(request.held);
  const heldLength = lengthOf(held.at(-1)!);
  const room = Math.min(appetite.values, MOST_SAMPLES_A_SHARD) / recipe.channels;
  const fitting = (length: number) => Math.ceil(room / (length + 1));
  const prepare = (queries: Member[]) => ({
    queries,
    goals: goalsOf(request, queries),
    scan: createScan(session, request, queries),
  });
  const prepared = holds === 'queries' ? prepare(held) : undefined;
  const cells = held.length * cellCount(recipeBand(recipe, heldLength, heldLength));
  const worthwhile = Math.ceil(Math.max(FEWEST_QUERIES, (4 * appetite.cells) / cells));

  return {
    batch: Math.min(fitting(longest), prepared ? Infinity : worthwhile),
    async run(shard, pause) {
      const { samples, starts, order, thresholds } = shard as Shard & NearestLoad;
      const loaded = membersOf({ channels: [...samples], starts, order }, shard.from);
      const { queries, goals, scan } = prepared ?? prepare(loaded);
      const candidates = prepared ? loaded : held;
      const lists = queries.map(({ index }, q) => new Shortlist(goals[q], thresholds[index]));
      const step = fitting(lengthOf(candidates.at(-1)!));
      for (let first = 0; first < candidates.length; first += step) {
        const block = candidates.slice(first, first + step);
        await scan.run(block, lists, (share = 0) =>
          pause((first + share * block.length) / candidates.length),
        );
      }
      const found = [];
      for (const [q, list] of lists.entries()) {
        const neighbors = await settle(list, () => pause(1), request.isOrderEnough && !prepared);
        if (neighbors.length > 0) found.push({ query: queries[q].index, neighbors });
      }
      const isApproximate = precision === 'float32' && !isPrunable(recipe, precision);
      return { from: shard.from, found, skipped: 0, deferred: [], isApproximate };
    },
  };
}
