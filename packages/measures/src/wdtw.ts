import { exp } from '@tswarp/core';
import { gridMeasure } from './define/grid-measure.js';
import { atLeast } from './define/parameters.js';
import { GEOMETRIC, rooted, warpingStep } from './define/traits.js';

/** Weighted DTW (Jeong et al. 2011): costs grow along a logistic curve away from the diagonal. */
export const wdtw = /* @__PURE__ */ gridMeasure({
  name: 'wdtw',
  defaults: { steepness: 0.05 },
  ranges: { steepness: /* @__PURE__ */ atLeast(0) },
  properties: GEOMETRIC,
  growth: 0.5,
  weight: (x, { lag, rows, columns }, { steepness }) =>
    x.div(1, x.add(1, exp(x, x.mul(x.sub(x.mul(x.max(rows, columns), 0.5), lag), steepness)))),
  cell: (x, cell) => warpingStep(x, x.mul(cell.cost, cell.weight), cell),
  finish: rooted,
});
