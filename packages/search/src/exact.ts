import { normalize } from '@tswarp/core';
import { pairDistance } from '@tswarp/measures/engine';
import type { Request } from './request.js';

/** The distance of a gapless window in float64, which is what every reported match has. */
export function exactDistance({ recipe, normalization, query }: Request) {
  const window = new Float64Array(query.length);
  return (samples: Float64Array, start: number): number => {
    normalize(samples.subarray(start, start + query.length), normalization, window);
    return pairDistance(recipe, query, window);
  };
}
