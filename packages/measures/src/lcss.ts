import { gridMeasure } from './define/grid-measure.js';
import { atLeast } from './define/parameters.js';
import { ifWithin, least } from './define/traits.js';

/**
 * Longest common subsequence (Vlachos et al. 2002): one minus the share of the shorter series that
 * can be paired, in order, with points within `epsilon`.
 */
export const lcss = /* @__PURE__ */ gridMeasure({
  name: 'lcss',
  defaults: { epsilon: 0.25 },
  ranges: { epsilon: /* @__PURE__ */ atLeast(0) },
  properties: { symmetric: true, ignoresShift: true },
  growth: 0,
  border: () => 0,
  // Pairs count downwards, so that less is closer.
  cell: (x, { distance, diagonal, up, left }, { epsilon }) =>
    least(x, { diagonal: x.sub(diagonal, ifWithin(x, distance, epsilon, 1, 0)), up, left }),
  finish: (x, total, { rows, columns }) => x.add(1, x.div(total, x.min(rows, columns))),
});
