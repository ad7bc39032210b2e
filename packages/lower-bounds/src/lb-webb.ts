import { type Band, bandEnvelope } from '@tswarp/core';
import { defineBound, outsideEnvelope } from './bound.js';
import { columnEnvelope } from './path-envelope.js';

/** What the query's samples above the candidate's envelope add to LB_Keogh. */
function fromAbove(query: Float64Array, candidate: Float64Array, band: Band): number {
  const { lower } = columnEnvelope(query, band);
  const { upper } = bandEnvelope(candidate, band);
  const lowestUpper = columnEnvelope(upper, band).lower;
  const highestLower = bandEnvelope(lower, band).upper;
  // LB_Keogh has charged these columns for a gap that reaches above the candidate's envelope.
  const charged = candidate.map((value, j) =>
    Number(value < lower[j] && lower[j] > lowestUpper[j]),
  );
  const meetsCharged = bandEnvelope(charged, band).upper;
  return query.reduce((sum, value, i) => {
    if (value <= upper[i]) return sum;
    const paid = meetsCharged[i] ? Math.max(0, highestLower[i] - upper[i]) : 0;
    return sum + (value - upper[i]) ** 2 - paid ** 2;
  }, 0);
}

const negated = (samples: Float64Array) => samples.map((value) => -value);

/**
 * After Webb and Petitjean (2021), without their paths at both ends: LB_Keogh, plus what the query
 * lies outside the candidate's envelope, less the part that LB_Keogh may have counted.
 */
export const lbWebb = /* @__PURE__ */ defineBound<object>(
  'lbWebb',
  (query, candidate, band) =>
    outsideEnvelope(candidate, columnEnvelope(query, band)) +
    fromAbove(query, candidate, band) +
    fromAbove(negated(query), negated(candidate), band),
);
