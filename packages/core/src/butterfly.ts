// Correlation by FFT as rules, for backends that print their own transform. Decimation in frequency
// goes forward and decimation in time comes back, so the data is never reordered:
//
//   for half = size / 2 … 1:  `splitRule` on each pair (i, i + half) with i & half = 0
//   `productRule` on each value, with w = `scrambledSpectrum`
//   for half = 1 … size / 2:  `mergeRule` on the same pairs
//
// A pair's twiddle `w` is entry `half + i % half` of `twiddles`. The pair is `a` and `b`, and each
// complex input or output is two values, such as `a_re` and `a_im`.
import type { Arithmetic } from './arithmetic.js';
import { conjugateSpectrum } from './fft.js';
import { record, type Rule } from './rule.js';

const times = <V>(x: Arithmetic<V>, re: V, im: V, byRe: V, byIm: V) => [
  x.sub(x.mul(re, byRe), x.mul(im, byIm)),
  x.add(x.mul(re, byIm), x.mul(im, byRe)),
];

/** The first three entries of `twiddles` are 1, 1 and -i, which need no multiplication. */
export type Twiddle = 'any' | 'one' | 'minus i';

export const splitRule = (twiddle: Twiddle = 'any'): Rule =>
  record((x, { a_re, a_im, b_re, b_im, w_re, w_im }) => {
    const difference = [x.sub(a_re, b_re), x.sub(a_im, b_im)];
    const [re, im] = {
      any: times(x, difference[0], difference[1], w_re, w_im),
      one: difference,
      'minus i': [difference[1], x.sub(b_re, a_re)],
    }[twiddle];
    return { a_re: x.add(a_re, b_re), a_im: x.add(a_im, b_im), b_re: re, b_im: im };
  });

export const productRule = (): Rule =>
  record((x, { a_re, a_im, w_re, w_im }) => {
    const [re, im] = times(x, a_re, a_im, w_re, w_im);
    return { a_re: re, a_im: im };
  });

export const mergeRule = (twiddle: Twiddle = 'any'): Rule =>
  record((x, { a_re, a_im, b_re, b_im, w_re, w_im }) => {
    // Swapping the parts on the way in and out multiplies by the twiddle's conjugate.
    const [im, re] = {
      any: times(x, b_im, b_re, w_re, w_im),
      one: [b_im, b_re],
      'minus i': [b_re, x.sub(0, b_im)],
    }[twiddle];
    return {
      a_re: x.add(a_re, re),
      a_im: x.add(a_im, im),
      b_re: x.sub(a_re, re),
      b_im: x.sub(a_im, im),
    };
  });

/** The largest so far, which begins with every smaller one. */
let table = /* @__PURE__ */ new Float64Array(0);

/** Interleaved complex numbers, not to be changed; entry 0 is unused. */
export function twiddles(size: number): Float64Array {
  if (table.length >= 2 * size) return table.subarray(0, 2 * size);
  table = new Float64Array(2 * size);
  for (let half = 1; half < size; half *= 2) {
    for (let i = 0; i < half; i++) {
      table[2 * (half + i)] = Math.cos((Math.PI * i) / half);
      table[2 * (half + i) + 1] = -Math.sin((Math.PI * i) / half);
    }
  }
  return table;
}

/** The query's conjugate spectrum over `size`, in the bit-reversed order that splitting leaves. */
export function scrambledSpectrum(query: Float64Array, size: number): Float64Array {
  const spectrum = conjugateSpectrum(query, size);
  const scrambled = new Float64Array(2 * size);
  const reversed = new Int32Array(size);
  for (let i = 0; i < size; i++) {
    reversed[i] = (reversed[i >> 1] >> 1) | (i & 1 ? size / 2 : 0);
    scrambled[2 * i] = spectrum[2 * reversed[i]] / size;
    scrambled[2 * i + 1] = spectrum[2 * reversed[i] + 1] / size;
  }
  return scrambled;
}
