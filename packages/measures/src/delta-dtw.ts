import { gridMeasure } from './define/grid-measure.js';
import { warpingStep } from './define/traits.js';

/** DTW over the Euclidean distance, and 0 for equal series: how much of their difference warping leaves. */
export const deltaDtw = /* @__PURE__ */ gridMeasure({
  name: 'delta-dtw',
  properties: { symmetric: true, ignoresShift: true },
  growth: 0,
  needsEqualLengths: true,
  cell: (x, cell) => ({
    total: warpingStep(x, cell.cost, cell),
    straight: x.add(cell.cost, cell.others('straight').diagonal),
  }),
  finish: (x, total, { straight }) =>
    x.select(x.less(0, straight), x.sqrt(x.div(total, straight)), 0),
});
