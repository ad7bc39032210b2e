/** `z` removes a window's mean and deviation, `offset` its mean alone. */
export type Normalization = 'z' | 'offset' | 'none';

/** A power of two, hence an exact factor, that brings `magnitude` near 1. */
export function unitFactor(magnitude: number): number {
  return 2 ** -Math.max(-1000, Math.min(1000, Math.round(Math.log2(magnitude))));
}

/** Normalises gapless samples in float64, at any offset and scale. Equal values become zeros. */
export function normalize(
  samples: Float64Array,
  mode: Normalization,
  into: Float64Array = new Float64Array(samples.length),
): Float64Array {
  if (mode === 'none') {
    into.set(samples);
    return into;
  }
  const { length } = samples;
  let largest = 0;
  for (let i = 0; i < length; i++) largest = Math.max(largest, Math.abs(samples[i]));
  const factor = unitFactor(largest);
  const anchor = samples[0] * factor;
  let sum = 0;
  for (let i = 0; i < length; i++) sum += into[i] = samples[i] * factor - anchor;
  const mean = sum / length;
  let squares = 0;
  for (let i = 0; i < length; i++) squares += (into[i] -= mean) * into[i];
  const unit = mode === 'z' && squares > 0 ? Math.sqrt(squares / length) : factor;
  for (let i = 0; i < length; i++) into[i] /= unit;
  return into;
}
