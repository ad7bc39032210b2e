import { createFourier, fourierSize } from '@tswarp/core';
import { checkCount, orthonormal, type Representation } from './representation.js';

/** Multiplies interleaved complex numbers, in place. */
function multiply(values: Float64Array, factors: Float64Array): Float64Array {
  for (let i = 0; i < factors.length; i += 2) {
    const [real, imaginary] = [values[i], values[i + 1]];
    values[i] = real * factors[i] - imaginary * factors[i + 1];
    values[i + 1] = real * factors[i + 1] + imaginary * factors[i];
  }
  return values;
}

/** A transform of any length as a convolution of a power of two (Bluestein 1970). */
function chirpTransform(length: number): (complex: Float64Array) => Float64Array {
  const size = fourierSize(2 * length - 1);
  const fft = createFourier(size);
  const chirp = new Float64Array(2 * length);
  const [work, spectrum, filter] = [0, 1, 2].map(() => new Float64Array(2 * size));
  for (let k = 0; k < length; k++) {
    const angle = (Math.PI * ((k * k) % (2 * length))) / length;
    chirp.set([Math.cos(angle), -Math.sin(angle)], 2 * k);
    for (const at of [k, (size - k) % size]) work.set([Math.cos(angle), Math.sin(angle)], 2 * at);
  }
  fft.forward(work, filter);
  return (complex) => {
    work.fill(0).set(multiply(complex, chirp));
    fft.forward(work, spectrum);
    fft.inverse(multiply(spectrum, filter), work);
    return multiply(work.slice(0, 2 * length), chirp);
  };
}

/**
 * The `size` lowest coefficients in the real Fourier basis (thesis 2.2.4): the constant, then the
 * real and the imaginary part of each frequency, scaled so that distances are kept.
 */
export function fourier(length: number, size = length): Representation {
  checkCount('length', length, 1);
  const transform = chirpTransform(length);
  // The constant has no imaginary part, and neither has the highest frequency of an even length.
  const place = (k: number) => (k === 0 ? 0 : k + 1);
  const scale = (k: number) =>
    Math.sqrt((k === 0 || (k === length - 1 && length % 2 === 0) ? 1 : 2) / length);
  return orthonormal(
    length,
    size,
    (samples) => {
      const complex = new Float64Array(2 * length);
      samples.forEach((value, i) => (complex[2 * i] = value));
      const spectrum = transform(complex);
      return samples.map((_, k) => spectrum[place(k)] * scale(k));
    },
    (coefficients) => {
      const conjugate = new Float64Array(2 * length);
      coefficients.forEach((value, k) => {
        conjugate[place(k)] = value * scale(k) * (place(k) % 2 === 0 ? 1 : -1);
      });
      const complex = transform(conjugate);
      return coefficients.map((_, i) => complex[2 * i]);
    },
  );
}
