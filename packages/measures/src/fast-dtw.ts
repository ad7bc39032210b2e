import { defineMeasure } from './define/define-measure.js';
import { type GridDefinition, gridKind } from './define/grid-measure.js';
import { wholeBetween } from './define/parameters.js';
import { rooted, warpingStep } from './define/traits.js';
import { gridDriver } from './run/grid-driver.js';
import { refinedDistance } from './trace/refine.js';

const definition: GridDefinition<{ radius: number }> = {
  name: 'fast-dtw',
  defaults: { radius: 1 },
  ranges: { radius: /* @__PURE__ */ wholeBetween(0, 2 ** 26) },
  properties: { ignoresShift: true, scalesWithData: true },
  growth: 0.5,
  cell: (x, cell) => warpingStep(x, cell.cost, cell),
  finish: rooted,
};

/**
 * FastDTW (Salvador and Chan 2004; thesis 4.1.1): DTW within `radius` cells of the path between
 * the series at half their resolution, found the same way. Never below DTW.
 */
export const fastDtw = /* @__PURE__ */ defineMeasure<{ radius: number }, object>(
  definition,
  {
    options: [],
    driver: gridDriver,
    record: (settings) => ({
      ...gridKind(definition).record(settings),
      constraint: { window: 'none', refine: settings.parameters.radius },
    }),
  },
  refinedDistance,
);
