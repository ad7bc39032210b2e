import type { Band, Envelope } from '@tswarp/core';
import { pathEnvelope } from '@tswarp/lower-bounds';
import type { Margins } from './margins.js';
import type { Member } from './shortlist.js';

/** A query that remembers its envelopes, in the backend's units, for the last length of candidate. */
export class Query implements Member {
  readonly index: number;
  readonly channels: readonly Float64Array[];
  private readonly margins: Margins;
  private last?: Envelope[];

  constructor({ index, channels }: Member, margins: Margins) {
    this.index = index;
    this.channels = channels;
    this.margins = margins;
  }

  envelopes(band: Band): Envelope[] {
    if (this.last?.[0].lower.length === band.columns) return this.last;
    return (this.last = this.channels.map((values, c) => {
      const both = pathEnvelope(values, band);
      for (const edge of [both.lower, both.upper]) this.margins.scale(edge, c);
      return both;
    }));
  }
}
