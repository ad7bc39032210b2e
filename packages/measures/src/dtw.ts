import type { Arithmetic } from '@tswarp/core';
import { gridMeasure, type Neighbours } from './define/grid-measure.js';

/** DTW's recurrence. `up` comes last because kernels wait longest for it. */
export const warpingStep = <V>(x: Arithmetic<V>, cost: V, { diagonal, up, left }: Neighbours<V>) =>
  x.add(cost, x.min(x.min(diagonal, left), up));

/** Dynamic time warping (thesis 2.1.3): the root of the least sum of squared differences. */
export const dtw = /* @__PURE__ */ gridMeasure({
  name: 'dtw',
  properties: () => ({ rootedPathSum: true }),
  cell: (x, cell) => warpingStep(x, cell.cost, cell),
  finish: (x, total) => x.sqrt(total),
});
