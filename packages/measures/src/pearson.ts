import { sum } from '@tswarp/core';
import { lockStepMeasure } from './define/lock-step-measure.js';

/**
 * One minus Pearson's correlation (thesis 2.1.2), averaged over the channels. A constant series is
 * at 1 from any other, and at 0 from a constant one.
 */
export const pearson = /* @__PURE__ */ lockStepMeasure({
  name: 'pearson',
  properties: { symmetric: true },
  growth: 0,
  normalizes: true,
  // Between z-normalised series, the squared distance is 2n(1 - ρ), and does not cancel near 0.
  term: (x, { cost, point: { a, b }, weights }) => ({
    total: cost,
    ...Object.fromEntries(
      weights.map((_, c) => [`imbalance${c}`, x.sub(x.square(a[c]), x.square(b[c]))]),
    ),
  }),
  finish(x, total, last, _, space) {
    const weights = space.weights!;
    const missing = weights.map((weight, c) =>
      x.select(
        x.less(x.mul(last.rows, 0.5), x.abs(last[`imbalance${c}`])),
        x.mul(last.rows, weight),
        0,
      ),
    );
    return x.div(
      sum(x, [total, ...missing]),
      x.mul(last.rows, 2 * weights.reduce((p, q) => p + q)),
    );
  },
});
