import type { Point } from '@tswarp/core';
import { gridMeasure } from './define/grid-measure.js';
import { atLeast } from './define/parameters.js';

/**
 * Move-split-merge (Stefan et al. 2013). A split or merge pays `cost`, plus how far the point lies
 * outside the range between its predecessor and its partner.
 */
export const msm = /* @__PURE__ */ gridMeasure({
  name: 'msm',
  defaults: { cost: 1 },
  ranges: { cost: /* @__PURE__ */ atLeast(0) },
  properties: { symmetric: true, ignoresShift: true },
  cell(x, { point, weights, distance, normOf, diagonal, up, left }, { cost }) {
    type Value = typeof distance;

    const split = (step: Point<Value>) => {
      const apart = weights.map((_, c) => x.sub(point.a[c], point.b[c]));
      const outside = apart.map((value, c) =>
        x.min(x.max(value, x.min(step[c], 0)), x.max(step[c], 0)),
      );
      return normOf(outside);
    };
    const byUp = x.add(up, split(weights.map((_, c) => x.sub(point.a[c], point.previousA[c]))));
    const byLeft = x.add(left, split(weights.map((_, c) => x.sub(point.previousB[c], point.b[c]))));
    return x.min(x.add(diagonal, distance), x.add(x.min(byLeft, byUp), cost));
  },
});
