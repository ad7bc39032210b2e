import type { GridRecipe, GridTask } from '@tswarp/core';
import { grid } from '@tswarp/js-backend/inline';
import { bindGrid } from '@tswarp/wasm-backend/inline';
import type { PartSetUp } from './comparison.js';
import { type Driver, inlineSchedule } from './driver.js';

export function gridTask(part: PartSetUp): GridTask {
  const { jobs, band, rules, comparison } = part;
  const { point, cell } = rules;
  const [operands, side] = [part.operands([point, cell]), part.side(part.recipe as GridRecipe)];
  return {
    jobs,
    band,
    point,
    cell,
    operands,
    side,
    ends: 1,
    into: part.results(),
    limit: comparison.limit,
  };
}

export const gridDriver: Driver<'grid'> = {
  run(schedules, part) {
    const task = gridTask(part);
    schedules.grid(task);
    return task.into;
  },
  inline: (memory, calls) => ({ grid: inlineSchedule(memory, calls, bindGrid, grid) }),
};
