import { gridMeasure } from './define/grid-measure.js';
import { oneOf } from './define/parameters.js';
import { GEOMETRIC, warpingStep } from './define/traits.js';

/**
 * Dynamic time warping (thesis 2.1.3): the root of the least sum of squared differences, or the
 * least sum of absolute ones. An open begin or end lets the path skip that end of the second series.
 */
export const dtw = /* @__PURE__ */ gridMeasure({
  name: 'dtw',
  defaults: { cost: 'squared' as 'squared' | 'absolute', openBegin: false, openEnd: false },
  ranges: { cost: /* @__PURE__ */ oneOf('squared', 'absolute') },
  properties: ({ cost, openBegin, openEnd }) =>
    openBegin || openEnd
      ? { ...GEOMETRIC, symmetric: false }
      : { ...GEOMETRIC, rootedPathSum: cost === 'squared' },
  growth: ({ cost }) => (cost === 'squared' ? 0.5 : 1),
  border: (_, { edge }, { openBegin }) => (openBegin && edge === 'top' ? 0 : Infinity),
  end: ({ openEnd }) => (openEnd ? 'lastRow' : 'corner'),
  cell: (x, cell, { cost }) => warpingStep(x, cost === 'squared' ? cell.cost : cell.distance, cell),
  finish: (x, total, _, { cost }) => (cost === 'squared' ? x.sqrt(total) : total),
});
