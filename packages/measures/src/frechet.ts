import { gridMeasure } from './define/grid-measure.js';
import { GEOMETRIC, least, rooted } from './define/traits.js';

/** Discrete Fréchet distance (Eiter and Mannila 1994): the largest difference on the best path. */
export const frechet = /* @__PURE__ */ gridMeasure({
  name: 'frechet',
  properties: GEOMETRIC,
  growth: 0,
  cell: (x, cell) => x.max(cell.cost, least(x, cell)),
  finish: rooted,
});
