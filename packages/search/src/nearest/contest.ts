// Within one tile: LB_Keogh both ways, then the measure on the survivors, abandoning early.
import { cellCount } from '@tswarp/core';
import { exactDistance, recipeBand } from '@tswarp/measures/engine';
import type { Pause } from '../shards/runner.js';
import {
  allPairs,
  bestOfRows,
  pairsWithin,
  type PairList,
  somePairs,
  survivors,
} from './pair-lists.js';
import type { Shortlist } from './shortlist.js';
import type { Tile, Workplace } from './tile.js';

/** Where the reversed bound pays. */
const REVERSE = {
  /** A narrower band is measured as quickly as it is bounded. */
  leastWidth: 8,
  /** A wider one leaves nothing outside the envelope. */
  mostOfGrid: 2 / 3,
  /** A device, with more lanes than this, would wait for one more read-back. */
  mostJobs: 64,
  /** The share of the pairs that may pass. */
  mostLeft: 0.75,
};

export class Contest {
  private readonly workplace: Workplace;
  private readonly tile: Tile;
  private readonly lists: readonly Shortlist[];
  private readonly pause: Pause;
  /** By query: the largest total that is still wanted. */
  private readonly limits: Float64Array;
  /** The pairs that may be measured between two pauses. */
  private readonly mostAtOnce: number;
  private readonly mayReverse: boolean;

  /** Each of the tile's queries has the shortlist at its place. */
  constructor(workplace: Workplace, tile: Tile, lists: readonly Shortlist[], pause: Pause) {
    const { recipe, session } = workplace;
    const band = recipeBand(recipe, tile.a.lengths.at(-1)!, tile.b.lengths.at(-1)!);
    const cells = cellCount(band);
    const fitting = session.appetite.cells / (cells * recipe.channels);
    this.workplace = workplace;
    this.tile = tile;
    this.lists = lists;
    this.pause = pause;
    this.limits = new Float64Array(lists.length);
    this.mostAtOnce = Math.ceil(Math.max(session.appetite.jobs, fitting));
    // A space without weights may have a cost that is not symmetric.
    this.mayReverse =
      recipe.weights !== undefined &&
      cells >= REVERSE.leastWidth * Math.max(band.rows, band.columns) &&
      cells <= REVERSE.mostOfGrid * band.rows * band.columns &&
      session.appetite.jobs <= REVERSE.mostJobs;
    this.renewLimits();
  }

  /** Measures the most promising pairs first, in growing rounds. */
  async allPairs(): Promise<void> {
    const { tile, limits } = this;
    const { recipe, session } = this.workplace;
    const [rows, columns] = [limits.length, tile.b.lengths.length];
    const all = allPairs(rows, columns);
    if (recipe.schedule !== 'grid') return this.measure(all);

    // Without a threshold nothing can be pruned, so each query first meets its likeliest candidate.
    const guesses = limits.includes(Infinity) ? await tile.run('guess', all, limits) : undefined;
    const seeds = guesses && bestOfRows(guesses, columns);
    if (seeds) await this.measure(seeds);
    const totals = await tile.run('bound', all, limits);
    const pairs = survivors(totals, limits, guesses ?? totals, seeds?.candidates);
    const { bounds, ends, order } = pairs;
    const next = ends.map((_, q) => ends[q - 1] ?? 0);
    const [queries, candidates] = [0, 1].map(() => new Uint32Array(order.length));
    const most = Math.ceil(this.mostAtOnce / rows);
    const least = Math.max(2, Math.ceil(session.appetite.jobs / rows));
    for (let take = guesses ? least : most; ; take = Math.min(most, 4 * take)) {
      let count = 0;
      for (let q = 0; q < rows; q++) {
        for (const full = count + take; next[q] < ends[q] && count < full; next[q]++) {
          const k = order[next[q]];
          if (bounds[k] > limits[q]) continue;
          queries[count] = q;
          candidates[count++] = pairs.candidates[k];
        }
      }
      if (count === 0) return this.pause();
      await this.measure(await this.reversed(somePairs({ queries, candidates }, 0, count)));
    }
  }

  /** Measures these pairs in their order. */
  async givenPairs(pairs: PairList): Promise<void> {
    const { tile, limits, mostAtOnce } = this;
    const left = pairsWithin(pairs, await tile.run('bound', pairs, limits), limits);
    for (let first = 0; first < left.queries.length; first += mostAtOnce)
      await this.measure(await this.reversed(somePairs(left, first, first + mostAtOnce)));
    await this.pause();
  }

  /** The pairs that pass the reversed bound, while that pays. */
  private async reversed(pairs: PairList): Promise<PairList> {
    const { tile, limits } = this;
    const { gate } = this.workplace;
    if (!this.mayReverse || !gate.isOpen()) return pairs;
    const left = pairsWithin(pairs, await tile.run('reverse', pairs, limits), limits);
    gate.report(left.queries.length <= REVERSE.mostLeft * pairs.queries.length);
    return left;
  }

  private async measure(pairs: PairList): Promise<void> {
    const { tile, limits, lists } = this;
    const { recipe, margins } = this.workplace;
    const { queries, candidates } = pairs;
    const totals = queries.length > 0 ? await tile.run('distance', pairs, limits) : [];
    for (let k = 0; k < totals.length; k++) {
      const q = queries[k];
      if (totals[k] > limits[q]) continue;
      const least = margins.leastDistance(totals[k]);
      if (least > lists[q].reach) continue;
      const [query, { index, channels }] = [tile.a.members[q], tile.b.members[candidates[k]]];
      const confirm = () => exactDistance(recipe, query.channels, channels);
      lists[q].consider({ index, least, most: margins.mostDistance(totals[k]), confirm });
    }
    this.renewLimits();
    await this.pause();
  }

  private renewLimits(): void {
    const { margins } = this.workplace;
    this.lists.forEach(({ reach }, q) => (this.limits[q] = margins.limit(reach)));
  }
}
