import { describe, InputError } from './errors.js';
import { type Series, toSamples } from './series.js';

/**
 * Sums `term(i)` over each of `count` adjacent windows, `count <= length`, outwards from index
 * `length - 1`, which they all hold. No sum ever holds a term from outside its window, so, unlike
 * the prefix sums of thesis 3.1.2, a spike or a gap leaves the other windows untouched.
 */
export function sumWindows(
  term: (index: number) => number,
  length: number,
  count: number,
  into: Float64Array,
): void {
  for (let i = length - 1, sum = 0; i >= 0; i--) {
    sum += term(i);
    if (i < count) into[i] = sum;
  }
  for (let start = 1, sum = 0; start < count; start++) {
    sum += term(start + length - 1);
    into[start] += sum;
  }
}

const UNITS = [1, 2 ** -600, 2 ** 700];

export interface WindowStatistics {
  mean: Float64Array;
  /** The population deviation: exactly 0 where a window's values are all equal. */
  deviation: Float64Array;
}

/** The statistics of every window of `length` samples, in linear time; NaN where it has a gap. */
export function windowStatistics(series: Series, length: number): WindowStatistics {
  const samples = toSamples(series, 'the series');
  if (!Number.isInteger(length) || length < 1 || length > samples.length) {
    throw new InputError(
      `the window length must be a whole number from 1 to ${samples.length}, not ${describe(length)}`,
    );
  }
  const mean = new Float64Array(samples.length - length + 1);
  const deviation = new Float64Array(mean.length);
  const squares = new Float64Array(length);
  for (let first = 0; first < mean.length; first += length) {
    const count = Math.min(length, mean.length - first);
    // Measured from a sample of its own, a window's offset cannot cancel its variance.
    const anchor = samples[first + length - 1];
    const centred = (index: number) => samples[first + index] - anchor;
    sumWindows(centred, length, count, mean.subarray(first));

    // Squares leave float64's range long before samples do, so extreme windows take another unit.
    for (const unit of UNITS) {
      sumWindows((index) => (centred(index) * unit) ** 2, length, count, squares);
      let isDone = true;
      for (let k = 0; k < count; k++) {
        if (deviation[first + k] > 0 || !Number.isFinite(mean[first + k])) continue;
        if (squares[k] > 2 ** -900 && squares[k] < Infinity) {
          const shift = (mean[first + k] / length) * unit;
          deviation[first + k] = Math.sqrt(Math.max(0, squares[k] / length - shift * shift)) / unit;
        } else isDone = false;
      }
      if (isDone) break;
    }
    for (let k = first; k < first + count; k++) {
      if (Number.isFinite(mean[k])) mean[k] = anchor + mean[k] / length;
      else mean[k] = deviation[k] = NaN;
    }
  }
  return { mean, deviation };
}
