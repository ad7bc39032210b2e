import { unitFactor } from '@tswarp/core';
import type { Request } from '../request.js';

/** The query as a backend sees it, `(query - origin) * unit`, of a size that float32 holds well. */
export interface ScaledQuery {
  values: Float64Array;
  origin: number;
  /** A power of two. Distances on the backend are this many times the true ones. */
  unit: number;
}

export function scaleQuery({ query, normalization }: Request): ScaledQuery {
  if (normalization === 'z') return { values: query, origin: 0, unit: 1 };
  const origin = normalization === 'none' ? query[0] : 0;
  const spread = query.reduce((most, value) => Math.max(most, Math.abs(value / 2 - origin / 2)), 0);
  const unit = unitFactor(2 * spread || Math.abs(origin) || 1);
  return { values: query.map((value) => value * unit - origin * unit), origin, unit };
}
