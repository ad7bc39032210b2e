import { gridMeasure } from './define/grid-measure.js';
import { GEOMETRIC, rooted } from './define/traits.js';

/**
 * Minimal variance matching (Latecki et al. 2005): the Euclidean distance between the shorter
 * series and the best choice, in order, of as many points of the longer.
 */
export const mvm = /* @__PURE__ */ gridMeasure({
  name: 'mvm',
  properties: GEOMETRIC,
  growth: 0.5,
  both: () => 'smaller',
  border: (_, { edge }) => (edge === 'top' ? 0 : Infinity),
  cell: (x, { cost, diagonal, left }) => x.min(x.add(diagonal, cost), left),
  finish: rooted,
});
