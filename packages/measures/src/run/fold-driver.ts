import type { FoldRecipe, FoldTask } from '@tswarp/core';
import { fold } from '@tswarp/js-backend/inline';
import { bindFold, type Heap } from '@tswarp/wasm-backend/inline';
import { type Driver, inlineSchedule } from './driver.js';

/** Summed in order, a pair's distance is a plain loop's to the last bit. */
const bindInOrder = (heap: Heap, task: FoldTask) => bindFold(heap, task, true);

export const foldDriver: Driver<'fold'> = {
  run(schedules, part) {
    const { jobs, band, rules, comparison } = part;
    const recipe = part.recipe as FoldRecipe;
    const into = part.results();
    schedules.fold({
      jobs,
      steps: band.rows,
      rule: rules.cell,
      operands: part.operands([rules.cell], true),
      combine: Object.fromEntries(recipe.results.map((name) => [name, recipe.combine])),
      into,
      limit: comparison.limit,
    });
    return into;
  },
  inline: (memory, calls) => ({ fold: inlineSchedule(memory, calls, bindInOrder, fold) }),
};
