import { lockStepMeasure } from './define/lock-step-measure.js';
import { GEOMETRIC, rooted } from './define/traits.js';

/** The root of the summed squared differences between aligned points. */
export const euclidean = /* @__PURE__ */ lockStepMeasure({
  name: 'euclidean',
  properties: () => ({ ...GEOMETRIC, rootedPathSum: true }),
  growth: 0.5,
  term: (_, { cost }) => cost,
  finish: rooted,
});
