import { type Window, windowRadius } from '@tswarp/core';
import { defineMeasure } from './define/define-measure.js';
import { pointsOf } from './define/points.js';
import type { IndependenceOption } from './define/record-recipe.js';
import { rooted } from './define/traits.js';
import { walkDriver } from './run/walk-driver.js';

/** Lucky, or greedy, DTW (thesis 4.1.2): one path that always takes the cheapest step. Never below DTW. */
export const lucky = /* @__PURE__ */ defineMeasure<
  Record<never, never>,
  { window?: Window } & IndependenceOption
>(
  {
    name: 'lucky',
    properties: { ignoresShift: true, scalesWithData: true },
    growth: 0.5,
    finish: rooted,
  },
  {
    options: ['window', 'independent'],
    driver: walkDriver,
    record(settings) {
      const { window = 'none' } = settings.shape;
      windowRadius(window, 1);
      const cell = settings.recorder((x, inputs) => ({
        total: pointsOf(x, inputs, settings, {}).cost,
      }));
      return { schedule: 'walk', constraint: { window }, cell, results: ['total'] };
    },
  },
);
