import { lockStepMeasure } from './define/lock-step-measure.js';
import { lpNorm } from './define/lp-norm.js';

/** The Lp norm of the differences between aligned points. */
export const minkowski = /* @__PURE__ */ (() =>
  lockStepMeasure<{ p: number }>({
    ...lpNorm(({ p }) => p),
    name: 'minkowski',
    defaults: { p: 2 },
    ranges: {
      // Past 1000, even a rescaled power leaves the range of float64.
      p: {
        text: 'a number above 0 and up to 1000, or Infinity',
        holds: (p: number) => (p > 0 && p <= 1000) || p === Infinity,
      },
    },
  }))();
