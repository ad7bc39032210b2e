import { float64 } from '@tswarp/core';
import { segmentEdges, segmentMeans, segmentWidths } from '@tswarp/representations';
import { defineBound } from './bound.js';
import { paaTerms } from './paa.js';
import { columnEnvelope } from './path-envelope.js';

/** LB_Keogh on the means of `segments` segments: 16 by default, or one for each sample if fewer. */
export const lbPaa = /* @__PURE__ */ defineBound<{ segments?: number }>(
  'lbPaa',
  (query, candidate, band, { segments = Math.min(16, candidate.length) }) => {
    const edges = segmentEdges(candidate.length, segments);
    const envelope = columnEnvelope(query, band);
    const [mean, lower, upper] = [candidate, envelope.lower, envelope.upper].map((samples) =>
      segmentMeans(samples, edges),
    );
    return segmentWidths(edges).reduce(
      (sum, width, k) =>
        sum + paaTerms(float64, [{ mean: mean[k], lower: lower[k], upper: upper[k] }], width),
      0,
    );
  },
  ['segments'],
);
