// For a measure with bounds: cuts the pairs into tiles, in which many queries share each launch.
import type { Recipe, Session } from '@tswarp/core';
import { Gate } from '../cascade/gate.js';
import type { Measuring } from '../measuring.js';
import type { Pause } from '../shards/runner.js';
import { Contest } from './contest.js';
import { Envelopes } from './envelopes.js';
import { Margins } from './margins.js';
import type { PairList } from './pair-lists.js';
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
  readonly gate = new Gate();
  private readonly queries: readonly Member[];

  constructor(session: Session, measuring: Measuring, queries: readonly Member[]) {
    this.session = session;
    this.recipe = measuring.recipe;
    this.margins = new Margins(measuring, queries, session.precision);
    this.queries = queries;
  }

  async run(candidates: readonly Member[], shortlists: readonly Shortlist[], pause: Pause) {
    const { session, queries } = this;
    const { appetite } = session;
    const releaseBlock = session.scope();
    const b = upload(session, this.margins, candidates);
    const envelopeSize = [...new Set(b.lengths)].reduce((sum, length) => sum + length);
    const pairs = Math.min(PAIRS_PER_JOB * appetite.jobs, MOST_PAIRS, appetite.values);
    const fitting = appetite.values / (envelopeSize + lengthOf(queries.at(-1)!));
    const step = Math.ceil(Math.min(pairs / candidates.length, fitting));
    for (let first = 0; first < queries.length; first += step) {
      const release = session.scope();
      const tile = new Tile(this, queries.slice(first, first + step), b);
      const lists = shortlists.slice(first, first + step);
      await new Contest(this, tile, lists, () => pause(first / queries.length)).allPairs();
      release();
    }
    releaseBlock();
  }

  /** Compares these pairs alone, for a caller that has ruled out the others. */
  async runPairs(
    candidates: readonly Member[],
    pairs: PairList,
    shortlists: readonly Shortlist[],
    pause: Pause,
  ) {
    const release = this.session.scope();
    const tile = new Tile(this, this.queries, upload(this.session, this.margins, candidates));
    await new Contest(this, tile, shortlists, pause).givenPairs(pairs);
    release();
  }
}
