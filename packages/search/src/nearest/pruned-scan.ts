// LB_Keogh for every pair, then the measure on the survivors, the most promising first, in growing
// rounds that abandon early. Pairs of many queries share each launch.
import { cellCount, type Recipe, type Session } from '@tswarp/core';
import { exactDistance, recipeBand } from '@tswarp/measures/engine';
import type { Measuring } from '../measuring.js';
import type { Pause } from '../shards/runner.js';
import { Margins } from './margins.js';
import { Query } from './query.js';
import { lengthOf, type Member, type Shortlist } from './shortlist.js';
import { type PairList, Tile, upload } from './tile.js';

/** Compares fixed queries with one block of candidates after another. Both are in order of length. */
export interface Scan {
  /** Each query has the shortlist at its place. */
  run(candidates: readonly Member[], shortlists: readonly Shortlist[], pause: Pause): Promise<void>;
}

/** With more, the lists of one launch would leave the cache. A GPU has room for more by its jobs. */
const PAIRS_PER_JOB = 2 ** 13;
const MOST_PAIRS = 2 ** 22;

/** The survivors of query `q` are at `[ends[q - 1], ends[q])`. */
interface Survivors extends PairList {
  bounds: Float64Array;
  ends: Uint32Array;
}

function allPairs(rows: number, columns: number): Survivors {
  const [queries, candidates] = [new Uint32Array(rows * columns), new Uint32Array(rows * columns)];
  for (let q = 0, k = 0; q < rows; q++) {
    for (let c = 0; c < columns; c++, k++) {
      queries[k] = q;
      candidates[k] = c;
    }
  }
  const ends = new Uint32Array(rows).map((_, q) => (q + 1) * columns);
  return { queries, candidates, ends, bounds: new Float64Array(rows * columns) };
}

function within(all: Survivors, totals: ArrayLike<number>, limits: Float64Array): Survivors {
  const { queries, candidates, bounds, ends } = all;
  let kept = 0;
  for (let q = 0, k = 0; q < ends.length; ends[q++] = kept) {
    for (const end = ends[q], limit = limits[q]; k < end; k++) {
      if (totals[k] > limit) continue;
      queries[kept] = q;
      candidates[kept] = candidates[k];
      bounds[kept++] = totals[k];
    }
  }
  return { ...all, queries: queries.subarray(0, kept), candidates: candidates.subarray(0, kept) };
}

/** Each query's survivors by rising score. A place rides in the low bits of a natively sorted key. */
function orderBy({ queries, ends }: Survivors, scores: ArrayLike<number>): Uint32Array {
  const keys = new BigUint64Array(queries.length);
  const [words, floats] = [new Uint32Array(keys.buffer), new Float32Array(keys.buffer)];
  for (let k = 0; k < keys.length; k++) {
    words[2 * k] = k;
    floats[2 * k + 1] = scores[k];
  }
  ends.forEach((end, q) => keys.subarray(ends[q - 1] ?? 0, end).sort());
  const order = new Uint32Array(keys.length);
  for (let k = 0; k < keys.length; k++) order[k] = words[2 * k];
  return order;
}

export class PrunedScan implements Scan {
  private readonly session: Session;
  private readonly recipe: Recipe;
  private readonly margins: Margins;
  private readonly queries: Query[];

  constructor(session: Session, measuring: Measuring, queries: readonly Member[]) {
    this.session = session;
    this.recipe = measuring.recipe;
    this.margins = new Margins(measuring, queries, session.precision);
    this.queries = queries.map((query) => new Query(query, this.margins));
  }

  async run(candidates: readonly Member[], shortlists: readonly Shortlist[], pause: Pause) {
    const { session, recipe, margins, queries } = this;
    const { appetite } = session;
    const releaseBlock = session.scope();
    const b = upload(session, margins, candidates);
    const longest = [queries, candidates].map((members) => lengthOf(members.at(-1)!));
    margins.fit(longest[1]);
    const envelopeSize = [...new Set(b.lengths)].reduce((sum, length) => sum + length);
    const pairs = Math.min(PAIRS_PER_JOB * appetite.jobs, MOST_PAIRS, appetite.values);
    const step = Math.ceil(
      Math.min(pairs / candidates.length, appetite.values / (envelopeSize + longest[0])),
    );
    const cells = cellCount(recipeBand(recipe, longest[0], longest[1])) * recipe.channels;
    const mostAtOnce = Math.max(appetite.jobs, appetite.cells / cells);
    for (let first = 0; first < queries.length; first += step) {
      const release = session.scope();
      const some = queries.slice(first, first + step);
      const tile = new Tile(session, recipe, some, upload(session, margins, some), b);
      const lists = shortlists.slice(first, first + step);
      const pauseHere = () => pause(first / queries.length);
      await this.runTile(tile, some, candidates, lists, mostAtOnce, pauseHere);
      release();
    }
    releaseBlock();
  }

  private async runTile(
    tile: Tile,
    queries: readonly Member[],
    candidates: readonly Member[],
    lists: readonly Shortlist[],
    mostAtOnce: number,
    pause: Pause,
  ): Promise<void> {
    const { session, recipe, margins } = this;
    const limits = new Float64Array(lists.length);
    const renewLimits = () => lists.forEach(({ reach }, q) => (limits[q] = margins.limit(reach)));
    const measure = async (pairs: PairList) => {
      const totals = await tile.run('distance', pairs, limits);
      for (let k = 0; k < totals.length; k++) {
        const q = pairs.queries[k];
        if (totals[k] > limits[q]) continue;
        const least = margins.leastDistance(totals[k]);
        if (least > lists[q].reach) continue;
        const { index, channels } = candidates[pairs.candidates[k]];
        lists[q].consider(least, margins.mostDistance(totals[k]), () => ({
          index,
          distance: exactDistance(recipe, queries[q].channels, channels),
        }));
      }
      renewLimits();
      await pause();
    };
    renewLimits();
    let pairs = allPairs(queries.length, candidates.length);
    if (recipe.schedule !== 'grid') return measure(pairs);

    const isFresh = limits.includes(Infinity);
    pairs = within(pairs, await tile.run('bound', pairs, limits), limits);
    if (pairs.queries.length === 0) return pause();
    const { bounds, ends } = pairs;
    const order = orderBy(pairs, isFresh ? await tile.run('guess', pairs, limits) : bounds);
    const next = ends.map((_, q) => ends[q - 1] ?? 0);
    const round = [0, 1].map(() => new Uint32Array(order.length));
    const most = Math.ceil(mostAtOnce / queries.length);
    const least = Math.ceil(session.appetite.jobs / queries.length);
    for (let take = isFresh ? least : most; ; take = Math.min(most, 4 * take)) {
      let count = 0;
      for (let q = 0; q < queries.length; q++) {
        for (const full = count + take; next[q] < ends[q] && count < full; next[q]++) {
          const k = order[next[q]];
          if (bounds[k] > limits[q]) continue;
          round[0][count] = q;
          round[1][count++] = pairs.candidates[k];
        }
      }
      if (count === 0) return;
      await measure({
        queries: round[0].subarray(0, count),
        candidates: round[1].subarray(0, count),
      });
    }
  }
}
