import { bandReach, type WalkTask } from '@tswarp/core';
import { walk } from '@tswarp/js-backend/inline';
import { bindWalk } from '@tswarp/wasm-backend/inline';
import type { PartSetUp } from './comparison.js';
import { type Driver, inlineSchedule } from './driver.js';
import { recipeRadius } from './shape.js';

export function walkTask(part: PartSetUp): WalkTask {
  const { jobs, rules, recipe } = part;
  const { rows, columns } = part.band;
  const reach = bandReach(rows, columns, recipeRadius(recipe, rows, columns));
  const operands = part.operands([rules.cell]);
  return { jobs, rows, columns, ...reach, rule: rules.cell, operands, into: part.results().total };
}

export const walkDriver: Driver<'walk'> = {
  run(schedules, part) {
    const task = walkTask(part);
    schedules.walk(task);
    return { total: task.into };
  },
  inline: (memory, calls) => ({ walk: inlineSchedule(memory, calls, bindWalk, walk) }),
};
