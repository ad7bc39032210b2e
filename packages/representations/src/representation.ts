import { checkOption, InputError, type Series, toGaplessSamples } from '@tswarp/core';

/** Reduces series of one length to a few numbers. */
export interface Representation<Code = Float64Array> {
  readonly length: number;
  /** The numbers in a code. */
  readonly size: number;
  readonly transform: (series: Series) => Code;
  /** A series that has this code. Where nothing was dropped, it is the original. */
  readonly inverse: (code: Code) => Float64Array;
  /** At most the Euclidean distance between any two series with these codes (thesis, Proposition 5). */
  readonly lowerBound: (a: Code, b: Code) => number;
}

export function checkCount(name: string, value: number, least: number, most = Infinity): void {
  const range = most === Infinity ? `from ${least} up` : `from ${least} to ${most}`;
  const isValid = Number.isInteger(value) && value >= least && value <= most;
  checkOption(isValid, name, `a whole number ${range}`, value);
}

/** A copy, which the caller may change. */
export function sized(series: Series, length: number, name: string): Float64Array {
  const samples = toGaplessSamples(series, name);
  if (samples.length === length) return samples;
  throw new InputError(`${name} has ${samples.length} values, not ${length}`);
}

/** The Euclidean norm, without overflow. */
export const norm = (values: Float64Array): number =>
  values.reduce((total, value) => Math.hypot(total, value), 0);

/** Keeps the first `size` coefficients in an orthonormal basis. Both functions may change their input. */
export function orthonormal(
  length: number,
  size: number,
  forward: (samples: Float64Array) => Float64Array,
  backward: (coefficients: Float64Array) => Float64Array,
): Representation {
  checkCount('length', length, 1);
  checkCount('size', size, 1, length);
  return {
    length,
    size,
    transform: (series) => forward(sized(series, length, 'the series')).slice(0, size),
    inverse(code) {
      const coefficients = new Float64Array(length);
      coefficients.set(sized(code, size, 'the code'));
      return backward(coefficients);
    },
    lowerBound(a, b) {
      const [first, second] = [a, b].map((code) => sized(code, size, 'the code'));
      return norm(first.map((value, k) => value - second[k]));
    },
  };
}
