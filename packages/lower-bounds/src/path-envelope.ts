import { type Band, bandEnvelope, type Envelope, transposeBand } from '@tswarp/core';

const transposed = new WeakMap<Band, Band>();

/** For each column of the band, the extremes of the query's samples in its rows. */
export function columnEnvelope(query: Float64Array, band: Band): Envelope {
  if (!transposed.has(band)) transposed.set(band, transposeBand(band));
  return bandEnvelope(query, transposed.get(band)!);
}

/** The same, but tighter: every path pays for the first pair of samples and for the last. */
export function pathEnvelope(query: Float64Array, band: Band): Envelope {
  const { lower, upper } = columnEnvelope(query, band);
  lower[0] = upper[0] = query[0];
  lower[band.columns - 1] = upper[band.columns - 1] = query[band.rows - 1];
  return { lower, upper };
}
