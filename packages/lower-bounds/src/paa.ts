import type { Arithmetic } from '@tswarp/core';
import { keoghTerm } from './keogh.js';

/**
 * What disjoint segments of `width` points add to LB_PAA. Each gives the candidate's mean and the
 * means of the query's envelope, which are tighter than its extremes (Zhu and Shasha 2003).
 * Points outside every segment add nothing, so the width need not divide the length.
 */
export function paaTerms<V>(
  x: Arithmetic<V>,
  segments: readonly { mean: V; lower: V; upper: V }[],
  width: V,
): V {
  const terms = segments.map(({ mean, lower, upper }) =>
    keoghTerm(x, { centre: mean }, lower, upper),
  );
  return x.mul(
    terms.reduce((sum, term) => x.add(sum, term)),
    width,
  );
}
