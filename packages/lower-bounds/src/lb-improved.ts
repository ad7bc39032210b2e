import { bandEnvelope } from '@tswarp/core';
import { defineBound, outsideEnvelope } from './bound.js';
import { columnEnvelope } from './path-envelope.js';

/** Lemire (2009): LB_Keogh, plus LB_Keogh from the query to the candidate's projection on its envelope. */
export const lbImproved = /* @__PURE__ */ defineBound<object>('lbImproved', (a, b, band) => {
  const { lower, upper } = columnEnvelope(a, band);
  const projection = b.map((value, j) => Math.min(Math.max(value, lower[j]), upper[j]));
  return outsideEnvelope(b, { lower, upper }) + outsideEnvelope(a, bandEnvelope(projection, band));
});
