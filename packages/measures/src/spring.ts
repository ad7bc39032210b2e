import { defineMeasure } from './define/define-measure.js';
import { type GridDefinition, gridKind } from './define/grid-measure.js';
import { rooted, warpingStep } from './define/traits.js';
import { gridDriver } from './run/grid-driver.js';

/** In a stream, each cell also holds the column in which its path started. */
const definition = (tracksStart: boolean): GridDefinition<Record<never, never>> => ({
  name: 'spring',
  properties: { ignoresShift: true, scalesWithData: true },
  growth: 0.5,
  end: 'lastRow',
  border: (x, { edge, index }) =>
    edge === 'top' ? { total: 0, start: x.add(index, 1) } : Infinity,
  cell(x, cell) {
    const total = warpingStep(x, cell.cost, cell);
    if (!tracksStart) return total;
    const { diagonal, up, left } = cell;
    const starts = cell.others('start');
    const above = x.select(x.less(up, diagonal), starts.up, starts.diagonal);
    return { total, start: x.select(x.less(left, x.min(diagonal, up)), starts.left, above) };
  },
  finish: rooted,
});

/** SPRING (Sakurai et al. 2007): DTW between the first series and the best stretch, of any length, of the second. */
export const spring = /* @__PURE__ */ defineMeasure(/* @__PURE__ */ definition(false), {
  options: [],
  driver: gridDriver,
  findsStretches: true,
  record: (settings) => gridKind(definition(settings.use === 'stretches')).record(settings),
});
