// LB_Keogh for every pair, then the measure on the survivors, the most promising first, in growing
// rounds that abandon early. Pairs of many queries share each launch.
import { cellCount, type Recipe, type Session } from '@tswarp/core';
import { exactDistance, recipeBand } from '@tswarp/measures/engine';
import type { Measuring } from '../measuring.js';
import type { Pause } from '../shards/runner.js';
import { Envelopes } from './envelopes.js';
import { Margins } from './margins.js';
import { allPairs, bestOfRows, type PairList, survivors } from './pair-lists.js';
import { lengthOf, type Member, type Shortlist } from './shortlist.js';
import { Tile, upload } from './tile.js';

/** Compares fixed queries with one block of candidates after another. Both are in order of length. */
export interface Scan {
  /** Each query has the shortlist at its place. */
  run(candidates: readonly Member[], shortlists: readonly Shortlist[], pause: Pause): Promise<void>;
}

/** With more, the lists of one launch would leave the cache. A GPU has room for more by its jobs. */
const PAIRS_PER_JOB = 2 ** 13;
const MOST_PAIRS = 2 ** 22;

export class PrunedScan implements Scan {
  readonly session: Session;
  readonly recipe: Recipe;
  readonly margins: Margins;
  readonly envelopes = new Envelopes();
  private readonly queries: readonly Member[];

  constructor(session: Session, measuring: Measuring, queries: readonly Member[]) {
    this.session = session;
    this.recipe = measuring.recipe;
    this.margins = new Margins(measuring, queries, session.precision);
    this.queries = queries;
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
      const tile = new Tile(this, some, b);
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
        const confirm = () => exactDistance(recipe, queries[q].channels, channels);
        lists[q].consider({ index, least, most: margins.mostDistance(totals[k]), confirm });
      }
      renewLimits();
      await pause();
    };
    renewLimits();
    const all = allPairs(queries.length, candidates.length);
    if (recipe.schedule !== 'grid') return measure(all);

    // Without a threshold nothing can be pruned, so each query first meets its likeliest candidate.
    const guesses = limits.includes(Infinity) ? await tile.run('guess', all, limits) : undefined;
    const seeds = guesses && bestOfRows(guesses, candidates.length);
    if (seeds) await measure(seeds);
    const totals = await tile.run('bound', all, limits);
    const pairs = survivors(totals, limits, guesses ?? totals, seeds?.candidates);
    const { bounds, ends, order } = pairs;
    const next = ends.map((_, q) => ends[q - 1] ?? 0);
    const round = [0, 1].map(() => new Uint32Array(order.length));
    const most = Math.ceil(mostAtOnce / queries.length);
    const least = Math.max(2, Math.ceil(session.appetite.jobs / queries.length));
    for (let take = guesses ? least : most; ; take = Math.min(most, 4 * take)) {
      let count = 0;
      for (let q = 0; q < queries.length; q++) {
        for (const full = count + take; next[q] < ends[q] && count < full; next[q]++) {
          const k = order[next[q]];
          if (bounds[k] > limits[q]) continue;
          round[0][count] = q;
          round[1][count++] = pairs.candidates[k];
        }
      }
      if (count === 0) return pause();
      await measure({
        queries: round[0].subarray(0, count),
        candidates: round[1].subarray(0, count),
      });
    }
  }
}
