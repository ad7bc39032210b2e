import { type Band, bandEnvelope, type Envelope, transposeBand } from '@tswarp/core';

/** For each column of the band, the extremes of the query's samples in its rows. */
export function columnEnvelope(query: Float64Array, band: Band, into?: Envelope, at = 0): Envelope {
  return bandEnvelope(query, transposeBand(band), into, at);
}

/** The query's envelope by column, pinned at both ends: every path matches the end points. */
export function pathEnvelope(query: Float64Array, band: Band, into?: Envelope, at = 0): Envelope {
  const envelope = columnEnvelope(query, band, into, at);
  const [{ lower, upper }, last] = [envelope, at + band.columns - 1];
  lower[at] = upper[at] = query[0];
  lower[last] = upper[last] = query[band.rows - 1];
  return envelope;
}
