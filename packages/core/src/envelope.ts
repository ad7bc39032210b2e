import { type Band, sakoeChibaBand, type Window, windowRadius } from './band.js';
import { withinItakura } from './itakura.js';
import { type Series, toSamples } from './series.js';

export interface Envelope {
  lower: Float64Array;
  upper: Float64Array;
}

/** Lemire's streaming maximum (thesis 3.1.4) of `sign * samples` over each row of the band. */
function runningExtreme(samples: Float64Array, { rows, from, to }: Band, sign: 1 | -1) {
  const extremes = new Float64Array(rows);
  const queue = new Int32Array(samples.length);
  for (let i = 0, next = 0, head = 0, tail = 0; i < rows; i++) {
    for (; next < to[i]; next++) {
      if (!Number.isFinite(samples[next])) continue;
      while (tail > head && sign * samples[queue[tail - 1]] <= sign * samples[next]) tail--;
      queue[tail++] = next;
    }
    while (head < tail && queue[head] < from[i]) head++;
    extremes[i] = head < tail ? samples[queue[head]] : NaN;
  }
  return extremes;
}

/** For each row of the band, the extremes of the samples in its columns. */
export function bandEnvelope(samples: Float64Array, band: Band): Envelope {
  return { lower: runningExtreme(samples, band, -1), upper: runningExtreme(samples, band, 1) };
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
