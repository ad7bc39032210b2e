import type { Band, Envelope } from '@tswarp/core';
import { pathEnvelope } from '@tswarp/lower-bounds';
import { SPARE } from './margins.js';
import type { Member } from './shortlist.js';

/** Remembers the envelopes of each run of queries, for the last length of candidate that it met. */
export class Envelopes {
  private readonly known = new Map<
    Member,
    { count: number; columns: number; envelopes: Envelope[] }
  >();

  /** By channel: those of these queries, which have one length, end to end between spare values. */
  of(queries: readonly Member[], band: Band): Envelope[] {
    const size = SPARE.before + queries.length * band.columns + SPARE.after;
    const last = this.known.get(queries[0]);
    if (last?.count === queries.length && last.columns === band.columns) return last.envelopes;
    const envelopes = queries[0].channels.map((_, c) => {
      const into = { lower: new Float64Array(size), upper: new Float64Array(size) };
      queries.forEach(({ channels }, k) =>
        pathEnvelope(channels[c], band, into, SPARE.before + k * band.columns),
      );
      return into;
    });
    this.known.set(queries[0], { count: queries.length, columns: band.columns, envelopes });
    return envelopes;
  }
}
