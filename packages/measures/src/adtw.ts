import { gridMeasure } from './define/grid-measure.js';
import { atLeast } from './define/parameters.js';
import { rooted } from './define/traits.js';

/** Amerced DTW (Herrmann and Webb 2023): each step off the diagonal pays a fixed penalty. */
export const adtw = /* @__PURE__ */ gridMeasure({
  name: 'adtw',
  defaults: { penalty: 1 },
  ranges: { penalty: /* @__PURE__ */ atLeast(0) },
  properties: { symmetric: true, ignoresShift: true },
  growth: 0.5,
  cell: (x, { cost, diagonal, up, left }, { penalty }) =>
    x.add(cost, x.min(diagonal, x.add(x.min(left, up), penalty))),
  finish: rooted,
});
