import { InputError, type Series } from '@tswarp/core';
import { euclidean } from '@tswarp/measures/euclidean';

/**
 * The reversed triangle inequality, through a reference series that is zero by default. It bounds
 * Euclidean distance alone, since DTW is no metric.
 */
export function lbTriangle(query: Series, candidate: Series, reference?: Series): number {
  if (reference !== undefined && !Array.isArray(reference) && !ArrayBuffer.isView(reference))
    throw new InputError('lbTriangle bounds Euclidean distance, and takes no window');
  const through = reference ?? new Float64Array(query?.length);
  return Math.abs(euclidean(query, through) - euclidean(candidate, through));
}
