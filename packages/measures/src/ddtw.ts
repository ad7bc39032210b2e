import { gridMeasure } from './define/grid-measure.js';
import { GEOMETRIC, rooted, warpingStep } from './define/traits.js';

/** Derivative DTW (Keogh and Pazzani 2001): DTW between the slopes at all but the end points. */
export const ddtw = /* @__PURE__ */ gridMeasure({
  name: 'ddtw',
  properties: GEOMETRIC,
  growth: 0.5,
  margin: 1,
  cell(x, cell) {
    const { a, b, previousA, previousB, nextA, nextB } = cell.point;
    const slope = (previous: typeof a, here: typeof a, next: typeof a) =>
      cell.weights.map((_, c) =>
        x.mul(x.add(x.sub(here[c], previous[c]), x.mul(x.sub(next[c], previous[c]), 0.5)), 0.5),
      );
    return warpingStep(
      x,
      cell.costOf(slope(previousA, a, nextA), slope(previousB, b, nextB)),
      cell,
    );
  },
  finish: rooted,
});
