import FFT from 'fft.js';

/** Discrete Fourier transforms of one size. Complex numbers are interleaved: real, imaginary. */
export interface Fourier {
  forward(input: Float64Array, into: Float64Array): void;
  /** Includes the division by the size. */
  inverse(input: Float64Array, into: Float64Array): void;
}

/** The size of transform that holds `length` samples: a power of two, at least 4. */
export function fourierSize(length: number): number {
  return Math.max(4, 2 ** Math.ceil(Math.log2(length)));
}

export function createFourier(size: number): Fourier {
  const fft = new FFT(size);
  return {
    forward: (input, into) => fft.transform(into, input),
    inverse: (input, into) => fft.inverseTransform(into, input),
  };
}

/** Multiplying a spectrum by this one correlates it with the query (thesis, Theorem 1). */
export function conjugateSpectrum(query: Float64Array, size: number): Float64Array {
  const padded = new Float64Array(2 * size);
  query.forEach((value, i) => (padded[2 * i] = value));
  const spectrum = new Float64Array(2 * size);
  createFourier(size).forward(padded, spectrum);
  for (let i = 1; i < spectrum.length; i += 2) spectrum[i] = -spectrum[i];
  return spectrum;
}
