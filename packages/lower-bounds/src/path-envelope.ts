import { type Band, type Envelope, transposeBand } from '@tswarp/core';

const transposed = new WeakMap<Band, Band>();
let [suffixLow, suffixHigh] = [new Float64Array(), new Float64Array()];

/**
 * For each column of the band, the extremes of the query's samples in its rows. The query has no
 * gaps, so a range is a stored suffix and a running prefix, which is quicker than a queue.
 */
export function columnEnvelope(
  query: Float64Array,
  band: Band,
  into: Envelope = { lower: new Float64Array(band.columns), upper: new Float64Array(band.columns) },
  at = 0,
): Envelope {
  if (!transposed.has(band)) transposed.set(band, transposeBand(band));
  if (suffixLow.length < query.length) [suffixLow, suffixHigh] = [query.slice(), query.slice()];
  const [{ from, to }, { lower, upper }] = [transposed.get(band)!, into];
  const lows = suffixLow;
  const highs = suffixHigh;
  for (let j = 0, pivot = 0, next = 0, low = Infinity, high = -Infinity; j < band.columns; j++) {
    if (from[j] >= pivot) {
      pivot = next = to[j];
      low = high = query[pivot - 1];
      for (let i = pivot - 1; i >= from[j]; i--) {
        lows[i] = low = query[i] < low ? query[i] : low;
        highs[i] = high = query[i] > high ? query[i] : high;
      }
      low = high = query[pivot - 1];
    }
    for (; next < to[j]; next++) {
      if (query[next] < low) low = query[next];
      if (query[next] > high) high = query[next];
    }
    lower[at + j] = lows[from[j]] < low ? lows[from[j]] : low;
    upper[at + j] = highs[from[j]] > high ? highs[from[j]] : high;
  }
  return into;
}

/** The same, but tighter: every path pays for the first pair of samples and for the last. */
export function pathEnvelope(query: Float64Array, band: Band, into?: Envelope, at = 0): Envelope {
  const envelope = columnEnvelope(query, band, into, at);
  const [{ lower, upper }, last] = [envelope, at + band.columns - 1];
  lower[at] = upper[at] = query[0];
  lower[last] = upper[last] = query[band.rows - 1];
  return envelope;
}
