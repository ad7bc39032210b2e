import { lockStepMeasure } from './define/lock-step-measure.js';
import { GEOMETRIC } from './define/traits.js';

/**
 * Complexity-invariant distance (Batista et al. 2011): the Euclidean distance times the ratio of
 * the series' complexities, the roots of their summed squared steps. It is infinite between a
 * constant series and a varying one.
 */
export const cid = /* @__PURE__ */ lockStepMeasure({
  name: 'cid',
  properties: GEOMETRIC,
  growth: 0.5,
  term: (x, { cost, costOf, point, i }) => ({
    total: cost,
    stepsA: x.select(x.less(i, 1), 0, costOf(point.a, point.previousA)),
    stepsB: x.select(x.less(i, 1), 0, costOf(point.b, point.previousB)),
  }),
  finish(x, total, { stepsA, stepsB }) {
    const [low, high] = [x.min(stepsA, stepsB), x.max(stepsA, stepsB)];
    const scaled = x.select(
      x.less(0, low),
      x.mul(x.sqrt(total), x.sqrt(x.div(high, low))),
      Infinity,
    );
    return x.select(x.less(low, high), scaled, x.sqrt(total));
  },
});
