import { checkOption, float64 } from '@tswarp/core';
import { defineBound, extremes, outsideRange } from './bound.js';
import { kimCorner } from './kim.js';

const LARGEST_CORNER = 256;

const features = (samples: Float64Array) => [samples[0], samples.at(-1)!, ...extremes(samples)];

/** The slides' LB_Kim: the largest difference between first, last, least or greatest samples. */
export const lbKim = /* @__PURE__ */ defineBound<object>('lbKim', (query, candidate) => {
  const other = features(candidate);
  return Math.max(...features(query).map((value, k) => (value - other[k]) ** 2));
});

/** The thesis's classic LB_Kim (3.1.3): both end points, and LB_Yi between them. */
export const lbKimClassic = /* @__PURE__ */ defineBound<object>('lbKimClassic', (a, b) => {
  const last = a.length + b.length > 2 ? (a.at(-1)! - b.at(-1)!) ** 2 : 0;
  return (a[0] - b[0]) ** 2 + last + outsideRange(b.subarray(1, -1), a);
});

/** The corner form (thesis, Figure 3.5): DTW within squares of `size` samples, 3 by default, at both ends. */
export const lbKimCorners = /* @__PURE__ */ defineBound<{ size?: number }>(
  'lbKimCorners',
  (query, candidate, _, { size = 3 }) => {
    const isValid = Number.isInteger(size) && size >= 1 && size <= LARGEST_CORNER;
    checkOption(isValid, 'size', `a whole number from 1 to ${LARGEST_CORNER}`, size);
    // The corners must not overlap.
    const shorter = Math.min(query.length, candidate.length);
    const corner = (side: number, take: (samples: Float64Array) => Float64Array) =>
      side > 0 ? kimCorner(float64, [...take(query)], [...take(candidate)]) : 0;
    const [first, last] = [Math.ceil, Math.floor].map((round) =>
      Math.min(size, round(shorter / 2)),
    );
    return (
      corner(first, (samples) => samples.subarray(0, first)) +
      corner(last, (samples) => samples.subarray(-last).toReversed())
    );
  },
  ['size'],
);
