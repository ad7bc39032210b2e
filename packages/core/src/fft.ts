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

/** Setting a transform up takes longer than running it. */
let latest: { size: number; fourier: Fourier } | undefined;

/** Multiplying a spectrum by this one correlates it with the query (thesis, Theorem 1). */
export function conjugateSpectrum(query: Float64Array, size: number): Float64Array {
  const padded = new Float64Array(2 * size);
  for (let i = 0; i < query.length; i++) padded[2 * i] = query[i];
  const spectrum = new Float64Array(2 * size);
  if (latest?.size !== size) latest = { size, fourier: createFourier(size) };
  latest.fourier.forward(padded, spectrum);
  for (let i = 1; i < spectrum.length; i += 2) spectrum[i] = -spectrum[i];
  return spectrum;
}
