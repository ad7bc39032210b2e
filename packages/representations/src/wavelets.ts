import { orthonormal, type Representation } from './representation.js';

/**
 * The periodic pyramid of an orthogonal filter, coarsest coefficients first. At a level of odd
 * length the last value passes on unchanged, which keeps the basis orthonormal for any length.
 */
function wavelet(low: readonly number[], length: number, size: number): Representation {
  const high = low.toReversed().map((tap, t) => (t % 2 === 0 ? -tap : tap));
  function level(values: Float64Array, count: number, isForward: boolean): void {
    const [pairs, coarse] = [Math.floor(count / 2), Math.ceil(count / 2)];
    const result = new Float64Array(count);
    const link = (coefficient: number, sample: number, tap: number) => {
      if (isForward) result[coefficient] += tap * values[sample];
      else result[sample] += tap * values[coefficient];
    };
    for (let k = 0; k < pairs; k++) {
      for (let t = 0; t < low.length; t++) {
        link(k, (2 * k + t) % (2 * pairs), low[t]);
        link(coarse + k, (2 * k + t) % (2 * pairs), high[t]);
      }
    }
    if (coarse > pairs) link(pairs, count - 1, 1);
    values.set(result);
  }
  const pyramid = (isForward: boolean) => (values: Float64Array) => {
    const counts = [];
    for (let count = length; count > 1; count = Math.ceil(count / 2)) counts.push(count);
    for (const count of isForward ? counts : counts.reverse()) level(values, count, isForward);
    return values;
  };
  return orthonormal(length, size, pyramid(true), pyramid(false));
}

/** The `size` coarsest Haar coefficients (thesis 2.2.3). */
export const haar = (length: number, size = length): Representation =>
  wavelet([Math.SQRT1_2, Math.SQRT1_2], length, size);

/** The thesis's Daubechies-4, known as db4: four vanishing moments, eight taps. */
export const daubechies4 = (length: number, size = length): Representation =>
  wavelet(
    [
      0.2303778133088965, 0.7148465705529157, 0.6308807679298589, -0.027983769416859854,
      -0.18703481171909309, 0.030841381835560764, 0.0328830116668852, -0.010597401785069032,
    ],
    length,
    size,
  );
