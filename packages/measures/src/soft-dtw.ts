import { log, smallPowerOfTwo, sum } from '@tswarp/core';
import { defineMeasure } from './define/define-measure.js';
import { type GridDefinition, gridKind } from './define/grid-measure.js';
import { above } from './define/parameters.js';
import { least, warpingStep } from './define/traits.js';

type Parameters = { gamma: number; divergence: boolean };

/**
 * A cell is the sum of exp(-cost / gamma) over all paths into it, so that the rule needs no
 * logarithm. That sum would underflow, and is held as `mantissa * 2^-total`, the mantissa from 1 to 2.
 */
const soft: GridDefinition<Parameters> = {
  name: 'soft-dtw',
  defaults: { gamma: 1, divergence: true },
  ranges: { gamma: /* @__PURE__ */ above(0) },
  properties: { symmetric: true, ignoresShift: true },
  both: ({ divergence }) => (divergence ? 'divergence' : undefined),
  cell(x, cell, { gamma }) {
    const halvings = x.mul(cell.cost, Math.LOG2E / gamma);
    const whole = x.round(halvings);
    const lowest = x.min(least(x, cell), 1e300);
    const ways = (['diagonal', 'left', 'up'] as const).map((way) => {
      // The corner's values are 0, and those outside the band infinite.
      const held = x.min(cell.others('mantissa')[way], 2);
      return x.mul(
        way === 'diagonal' ? x.max(held, 1) : held,
        x.powerOfTwo(x.sub(lowest, cell[way])),
      );
    });
    const mantissa = x.mul(sum(x, ways), smallPowerOfTwo(x, x.sub(halvings, whole), -1));
    const excess = x.sub(0, x.exponent(mantissa));
    return {
      total: x.add(x.add(lowest, whole), excess),
      mantissa: x.mul(mantissa, x.powerOfTwo(excess)),
    };
  },
  readout: (x, { total, mantissa }, { gamma }) =>
    x.mul(x.sub(x.mul(total, Math.LN2), log(x, mantissa)), gamma),
};

/** Of all the paths that it weighs, the heaviest is DTW's. */
const heaviest: GridDefinition<Parameters> = { cell: (x, cell) => warpingStep(x, cell.cost, cell) };

/**
 * Soft-DTW (Cuturi and Blondel 2017), whose minimum is smoothed by `gamma`. By default this is
 * the divergence (Blondel et al. 2021), which is 0 for equal series; the raw value may be negative.
 */
export const softDtw = /* @__PURE__ */ (() =>
  defineMeasure(soft, {
    ...gridKind(soft),
    record: (settings) => gridKind(settings.use === 'path' ? heaviest : soft).record(settings),
  }))();
