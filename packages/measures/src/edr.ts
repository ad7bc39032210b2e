import { gridMeasure } from './define/grid-measure.js';
import { atLeast } from './define/parameters.js';
import { ifWithin } from './define/traits.js';

/**
 * Edit distance on real sequences (Chen et al. 2005), over the longer length: the edits that bring
 * every point within `epsilon` of its partner.
 */
export const edr = /* @__PURE__ */ gridMeasure({
  name: 'edr',
  defaults: { epsilon: 0.25 },
  ranges: { epsilon: /* @__PURE__ */ atLeast(0) },
  properties: { symmetric: true, ignoresShift: true },
  growth: 0,
  border: (x, { index }) => x.add(index, 1),
  cell: (x, { distance, diagonal, up, left }, { epsilon }) =>
    x.min(x.add(diagonal, ifWithin(x, distance, epsilon, 0, 1)), x.add(x.min(left, up), 1)),
  finish: (x, total, { rows, columns }) => x.div(total, x.max(rows, columns)),
});
