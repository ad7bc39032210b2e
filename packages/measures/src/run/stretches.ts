import {
  byRow,
  bySample,
  type Column,
  type Memory,
  type Recipe,
  type Schedules,
} from '@tswarp/core';
import { type Comparison, PartSetUp } from './comparison.js';
import { glideDriver, glideTask } from './glide-driver.js';
import { gridDriver, gridTask } from './grid-driver.js';
import { createInlineMemory } from './pair.js';

/** The start of a path that may have begun before its tile. Its total is then only a lower bound. */
export const FOREIGN = -1;

/** The total and the start of the best path that ends at each sample of `b`, laid out as `b`. */
export function scheduleStretches(
  schedules: Pick<Schedules, 'grid' | 'glide'>,
  memory: Memory,
  recipe: Recipe,
  comparison: Comparison,
): Record<'total' | 'start', Column> {
  const part = new PartSetUp(memory, recipe, comparison, 0);
  const [total, start] = [0, 1].map(() => memory.column(comparison.b.channels[0].length));
  const into = { total: bySample(total), start: bySample(start) };
  if (recipe.schedule === 'glide') schedules.glide(glideTask(part, into));
  else {
    // A grid's paths have no greatest length, so any row may be entered from before the tile, for free.
    const free = new Float64Array(part.band.rows + 1);
    const side = {
      total: byRow(memory.upload(free)),
      start: byRow(memory.upload(free.fill(FOREIGN, 1))),
    };
    schedules.grid({ ...gridTask(part), side, ends: part.band.columns, into });
  }
  return { total, start };
}

/** The same at once, in float64, for one stretch of samples. */
export function stretchesNow(
  recipe: Recipe,
  a: readonly Float64Array[],
  b: readonly Float64Array[],
  runs?: Float64Array,
  memory = createInlineMemory(),
) {
  const calls: (() => void)[] = [];
  const source = (channels: typeof a) => ({
    length: channels[0].length,
    channels: channels.map((c) => memory.upload(c)),
  });
  const schedules = { ...gridDriver.inline(memory, calls), ...glideDriver.inline(memory, calls) };
  const comparison = { a: source(a), b: source(b), count: 1, runs: runs && memory.upload(runs) };
  const { total, start } = scheduleStretches(schedules, memory, recipe, comparison);
  for (const call of calls) call();
  return { total: memory.view(total), start: memory.view(start) };
}
