import { type Band, sakoeChibaBand, type Window, windowRadius } from './band.js';
import { withinItakura } from './itakura.js';
import { type Series, toSamples } from './series.js';

export interface Envelope {
  lower: Float64Array;
  upper: Float64Array;
}

/**
 * For each row of the band, the extremes of the finite samples in its columns, or NaN if there are
 * none. They are written from `at` on. Rows that share a column, the pivot, are swept outwards from
 * it: as linear as Lemire's queues (thesis 3.1.4), and three times as quick.
 */
export function bandEnvelope(
  samples: Float64Array,
  { rows, from, to }: Band,
  into: Envelope = { lower: new Float64Array(rows), upper: new Float64Array(rows) },
  at = 0,
): Envelope {
  const { lower, upper } = into;
  for (let first = 0, end = 0; first < rows; first = end) {
    const pivot = to[first] - 1;
    do end++;
    while (end < rows && from[end] <= pivot);
    for (let i = end - 1, j = pivot, low = Infinity, high = -Infinity; i >= first; i--) {
      for (; j >= from[i]; j--) {
        if (samples[j] < low && samples[j] > -Infinity) low = samples[j];
        if (samples[j] > high && samples[j] < Infinity) high = samples[j];
      }
      lower[at + i] = low;
      upper[at + i] = high;
    }
    for (let i = first, j = pivot + 1, low = Infinity, high = -Infinity; i < end; i++) {
      for (; j < to[i]; j++) {
        if (samples[j] < low && samples[j] > -Infinity) low = samples[j];
        if (samples[j] > high && samples[j] < Infinity) high = samples[j];
      }
      if (low < lower[at + i]) lower[at + i] = low;
      if (high > upper[at + i]) upper[at + i] = high;
      if (lower[at + i] === Infinity) lower[at + i] = upper[at + i] = NaN;
    }
  }
  return into;
}

/**
 * The extremes within the window (and Itakura's slope) of each sample, without gaps, in linear time.
 * A whole stream's envelope encloses that of each of its subsequences (thesis 3.1.4).
 */
export function envelope(series: Series, window: Window, itakura?: number): Envelope {
  const samples = toSamples(series, 'the series');
  const { length } = samples;
  const band = sakoeChibaBand(length, length, windowRadius(window, length));
  return bandEnvelope(samples, itakura === undefined ? band : withinItakura(band, itakura));
}
