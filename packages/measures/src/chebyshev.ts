import { lockStepMeasure } from './define/lock-step-measure.js';
import { lpNorm } from './define/lp-norm.js';

/** The largest absolute difference between aligned points. */
export const chebyshev = /* @__PURE__ */ (() =>
  lockStepMeasure({ name: 'chebyshev', ...lpNorm<Record<never, never>>(() => Infinity) }))();
