import { gridMeasure } from './define/grid-measure.js';
import { atLeast } from './define/parameters.js';
import { least } from './define/traits.js';

/**
 * Time warp edit distance (Marteau 2009), at unit time steps: `stiffness` charges for time between
 * matched points, `penalty` for each deletion.
 */
export const twe = /* @__PURE__ */ gridMeasure({
  name: 'twe',
  defaults: { stiffness: 0.001, penalty: 1 },
  ranges: { stiffness: /* @__PURE__ */ atLeast(0), penalty: /* @__PURE__ */ atLeast(0) },
  properties: { symmetric: true, ignoresShift: true },
  weight: (x, { lag }, { stiffness }) => x.mul(lag, 2 * stiffness),
  cell(x, { point, distance, distanceOf, weight, diagonal, up, left }, { stiffness, penalty }) {
    const { a, b, previousA, previousB } = point;
    return least(x, {
      diagonal: x.add(diagonal, x.add(x.add(distance, distanceOf(previousA, previousB)), weight)),
      up: x.add(up, x.add(distanceOf(a, previousA), stiffness + penalty)),
      left: x.add(left, x.add(distanceOf(b, previousB), stiffness + penalty)),
    });
  },
});
