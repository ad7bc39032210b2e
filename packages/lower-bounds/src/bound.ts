// What the stand-alone bounds share: checking, scaling and the root.
import {
  type Band,
  type Envelope,
  float64,
  InputError,
  refuseUnknownOptions,
  type Series,
  toGaplessSamples,
  unitFactor,
  type Window,
} from '@tswarp/core';
import { dtw } from '@tswarp/measures/dtw';
import { recipeBand } from '@tswarp/measures/engine';
import { keoghTerm } from './keogh.js';

/** The constraint of the DTW that is to be bounded; none by default. */
export interface BoundOptions {
  window?: Window;
  itakura?: number;
}

/** At most `dtw(query, candidate, { window, itakura })`, but for rounding. */
export type Bound<Options = object> = (
  query: Series,
  candidate: Series,
  options?: BoundOptions & Options,
) => number;

export const bandFor = ({ window, itakura }: BoundOptions, rows: number, columns: number): Band =>
  recipeBand(dtw.recipe({ window, itakura }), rows, columns);

/** Brings the largest magnitude near 1, in place, so that no square overflows. Returns the factor. */
export function rescale(all: readonly Float64Array[]): number {
  let peak = 0;
  for (const values of all) for (const value of values) peak = Math.max(peak, Math.abs(value));
  const factor = unitFactor(peak || 1);
  for (const values of all) for (let i = 0; i < values.length; i++) values[i] *= factor;
  return factor;
}

/** Makes a bound from its square. */
export function defineBound<Options>(
  name: string,
  squared: (query: Float64Array, candidate: Float64Array, band: Band, options: Options) => number,
  ownOptions: readonly string[] = [],
): Bound<Options> {
  return (query, candidate, options = {} as BoundOptions & Options) => {
    refuseUnknownOptions(options, ['window', 'itakura', ...ownOptions], name);
    const a = toGaplessSamples(query, 'the query');
    const b = toGaplessSamples(candidate, 'the candidate');
    const factor = rescale([a, b]);
    const band = bandFor(options, a.length, b.length);
    return Math.sqrt(squared(a, b, band, options)) / factor;
  };
}

export function checkEqualLengths(name: string, a: Float64Array, b: Float64Array): void {
  if (a.length === b.length) return;
  throw new InputError(`${name} needs series of one length, not ${a.length} and ${b.length}`);
}

export const outside = (centre: number, lower: number, upper: number): number =>
  keoghTerm(float64, { centre }, lower, upper);

/** The summed squared distances from the samples to the envelope. */
export const outsideEnvelope = (samples: Float64Array, { lower, upper }: Envelope): number =>
  samples.reduce((sum, value, i) => sum + outside(value, lower[i], upper[i]), 0);

export function extremes(samples: Float64Array): [least: number, most: number] {
  return [samples.reduce((a, b) => Math.min(a, b)), samples.reduce((a, b) => Math.max(a, b))];
}

/** The summed squared distances from the samples to the range of another series. */
export function outsideRange(samples: Float64Array, other: Float64Array): number {
  const [least, most] = extremes(other);
  return samples.reduce((sum, value) => sum + outside(value, least, most), 0);
}
