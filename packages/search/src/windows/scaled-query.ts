import { type Precision, unitFactor } from '@tswarp/core';
import type { Measuring } from '../measuring.js';

/** A backend sees `(sample - origin) * unit`, which float32 holds well, where the measure allows it. */
export interface Scaling {
  /** One for each channel. */
  origins: number[];
  /** A power of two. Distances on the backend are this many times the true ones. */
  unit: number;
}

export interface ScaledQuery extends Scaling {
  channels: Float64Array[];
}

export function scaled(
  { origins, unit }: Scaling,
  values: Float64Array,
  channel: number,
): Float64Array {
  const shift = origins[channel] * unit;
  if (unit === 1 && shift === 0) return values;
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = values[i] * unit - shift;
  return result;
}

/** Suits the scaling to a typical series. In float64 nothing is subtracted, so nothing is rounded. */
export function scaleQuery(
  { recipe, normalizer }: Measuring,
  query: readonly Float64Array[],
  precision: Precision = 'float32',
): ScaledQuery {
  const { ignoresShift, scalesWithData } = recipe.properties;
  const mayShift = ignoresShift && normalizer.mode === 'none' && precision === 'float32';
  const origins = query.map(([first]) => (mayShift ? first : 0));
  let spread = 0;
  query.forEach((values, c) =>
    values.forEach((value) => (spread = Math.max(spread, Math.abs(value / 2 - origins[c] / 2)))),
  );
  const mayScale = scalesWithData && normalizer.mode !== 'z';
  const scaling = {
    origins,
    unit: mayScale ? unitFactor(2 * spread || Math.abs(origins[0]) || 1) : 1,
  };
  return { ...scaling, channels: query.map((values, c) => scaled(scaling, values, c)) };
}
