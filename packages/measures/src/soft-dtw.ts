import { exp, log } from '@tswarp/core';
import { gridMeasure } from './define/grid-measure.js';
import { above } from './define/parameters.js';
import { least } from './define/traits.js';

/**
 * Soft-DTW (Cuturi and Blondel 2017), whose minimum is smoothed by `gamma`. By default this is
 * the divergence (Blondel et al. 2021), which is 0 for equal series; the raw value may be negative.
 */
export const softDtw = /* @__PURE__ */ gridMeasure({
  name: 'soft-dtw',
  defaults: { gamma: 1, divergence: true },
  ranges: { gamma: /* @__PURE__ */ above(0) },
  properties: { symmetric: true, ignoresShift: true },
  both: ({ divergence }) => (divergence ? 'divergence' : undefined),
  cell(x, cell, { gamma }) {
    const { diagonal, up, left } = cell;
    const lowest = least(x, cell);
    // The lowest of the three adds exactly 1 to the sum, so two exponentials will do.
    const others = [x.max(diagonal, left), x.max(x.min(diagonal, left), up)];
    const [first, second] = others.map((total) =>
      exp(x, x.mul(x.sub(x.min(lowest, 1e300), total), 1 / gamma)),
    );
    return x.sub(x.add(cell.cost, lowest), x.mul(log(x, x.add(x.add(first, second), 1)), gamma));
  },
});
