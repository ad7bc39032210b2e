import { conjugateSpectrum, type CorrelateTask, createFourier, fourierSize } from '@tswarp/core';
import { view } from './memory.js';

/** Two jobs share a transform, as its real and imaginary parts. */
export function correlate({ jobs, count, query, samples, into }: CorrelateTask): void {
  const span = count + query.length - 1;
  const size = fourierSize(span);
  const fourier = createFourier(size);
  const filter = conjugateSpectrum(query, size);
  const [signal, spectrum] = [new Float64Array(2 * size), new Float64Array(2 * size)];
  const [values, products] = [view(samples), view(into)];
  for (let job = 0; job < jobs.length; job += 2) {
    const pair = view(jobs).subarray(job, job + 2);
    signal.fill(0);
    pair.forEach((position, part) => {
      for (let i = 0; i < span; i++) signal[2 * i + part] = values[position + i];
    });
    fourier.forward(signal, spectrum);
    for (let i = 0; i < spectrum.length; i += 2) {
      const re = spectrum[i];
      spectrum[i] = re * filter[i] - spectrum[i + 1] * filter[i + 1];
      spectrum[i + 1] = re * filter[i + 1] + spectrum[i + 1] * filter[i];
    }
    fourier.inverse(spectrum, signal);
    pair.forEach((position, part) => {
      for (let k = 0; k < count; k++) products[position + k] = signal[2 * k + part];
    });
  }
}
