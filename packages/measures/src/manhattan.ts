import { lockStepMeasure } from './define/lock-step-measure.js';
import { lpNorm } from './define/lp-norm.js';

/** The sum of the absolute differences between aligned points. */
export const manhattan = /* @__PURE__ */ (() =>
  lockStepMeasure({ name: 'manhattan', ...lpNorm<Record<never, never>>(() => 1) }))();
