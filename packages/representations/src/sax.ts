import { InputError } from '@tswarp/core';
import { paa } from './paa.js';
import { checkCount, type Representation, sized } from './representation.js';

/** The standard normal quantile, by Newton's method on the series of the distribution function. */
function normalQuantile(share: number): number {
  let x = 0;
  for (let step = 0; step < 20; step++) {
    let sum = 0;
    for (let term = x, k = 3; sum + term !== sum; term *= (x * x) / k, k += 2) sum += term;
    x -= sum + (0.5 - share) * Math.sqrt(2 * Math.PI) * Math.exp((x * x) / 2);
  }
  return x;
}

/**
 * Symbolic aggregate approximation (Lin et al. 2003): each PAA mean becomes one of `alphabet`
 * symbols, numbered from 0, which are equally likely for z-normalised series. It does not normalise.
 */
export function sax(
  length: number,
  segments: number,
  alphabet: number,
): Representation<Uint8Array> {
  checkCount('alphabet', alphabet, 2, 256);
  const means = paa(length, segments);
  const breakpoints = Array.from({ length: alphabet - 1 }, (_, k) =>
    normalQuantile((k + 1) / alphabet),
  );
  const medians = Array.from({ length: alphabet }, (_, k) => normalQuantile((k + 0.5) / alphabet));
  function symbols(code: Uint8Array): Float64Array {
    const word = sized(code, segments, 'the code');
    const odd = word.find((symbol) => medians[symbol] === undefined);
    if (odd === undefined) return word;
    throw new InputError(`the code holds ${odd}, which is not among ${alphabet} symbols`);
  }
  const gap = (a: number, b: number) =>
    Math.abs(a - b) > 1 ? breakpoints[Math.max(a, b) - 1] - breakpoints[Math.min(a, b)] : 0;
  return {
    length,
    size: segments,
    transform: (series) =>
      Uint8Array.from(
        means.transform(series),
        (mean) => breakpoints.findLastIndex((breakpoint) => breakpoint <= mean) + 1,
      ),
    inverse: (code) => means.inverse(symbols(code).map((symbol) => medians[symbol])),
    lowerBound(a, b) {
      const other = symbols(b);
      const gaps = symbols(a).map((symbol, k) => gap(symbol, other[k]));
      return means.lowerBound(gaps, new Float64Array(segments));
    },
  };
}
