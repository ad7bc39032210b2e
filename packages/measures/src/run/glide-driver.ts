import {
  bySample,
  glideReach,
  type GlideRecipe,
  type GlideTask,
  InputError,
  recordOnce,
} from '@tswarp/core';
import { glide } from '@tswarp/js-backend/inline';
import { bindGlide } from '@tswarp/wasm-backend/inline';
import type { PartSetUp } from './comparison.js';
import { type Driver, inlineSchedule } from './driver.js';
import { foldDriver } from './fold-driver.js';

const sameRule = /* @__PURE__ */ recordOnce(() => (_, { total }) => ({ total }));

export function glideTask(part: PartSetUp, into: GlideTask['into']): GlideTask {
  const { last, outside } = part.recipe as GlideRecipe;
  const { first, cell } = part.rules;
  const { rows, columns } = part.band;
  const operands = part.operands([first, cell, last]);
  return {
    jobs: part.jobs,
    rows,
    columns,
    first,
    cell,
    last,
    outside,
    advances: true,
    operands,
    into,
  };
}

/** The fewest columns that a path through this many rows can cover. */
export const shortestGlide = (recipe: GlideRecipe, rows: number): number =>
  Math.ceil((rows - 1) / glideReach(recipe.cell).up) + 1;

export const glideDriver: Driver<'glide' | 'fold'> = {
  run(schedules, part) {
    const { memory, jobs, band } = part;
    const recipe = part.recipe as GlideRecipe;
    if (recipe.parts.length === 1 && band.columns < shortestGlide(recipe, band.rows)) {
      throw new InputError(
        `${recipe.name} has no path: it cannot shrink ${band.rows} samples to ${band.columns}`,
      );
    }
    const starts = memory.jobs(new Uint32Array(jobs.length).map((_, job) => job * band.columns));
    const total = bySample(memory.column(jobs.length * band.columns));
    schedules.glide(glideTask(part, { total: { ...total, starts } }));
    const into = part.results();
    schedules.fold({
      jobs: starts,
      steps: band.columns,
      rule: sameRule(),
      operands: { total },
      combine: { total: 'min' },
      into,
    });
    return into;
  },
  inline: (memory, calls) => ({
    ...foldDriver.inline(memory, calls),
    glide: inlineSchedule(memory, calls, bindGlide, glide),
  }),
};
