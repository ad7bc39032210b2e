import { lockStepMeasure } from './define/lock-step-measure.js';

/** The root of the summed squared differences between aligned points. */
export const euclidean = /* @__PURE__ */ lockStepMeasure({
  name: 'euclidean',
  properties: () => ({ rootedPathSum: true }),
  term: (_, { cost }) => cost,
  finish: (x, total) => x.sqrt(total),
});
