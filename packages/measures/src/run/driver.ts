import type { Access, Column, InlineMemory, Memory, Recipe, Schedules } from '@tswarp/core';
import { Heap } from '@tswarp/wasm-backend/inline';
import { type Comparison, PartSetUp } from './comparison.js';

/** How one kind of recipe runs. Each kind is a module, so that a bundle holds only those it uses. */
export interface Driver<Used extends keyof Schedules = never> {
  /** Schedules one part, and returns where its results will be. */
  run(schedules: Pick<Schedules, Used>, part: PartSetUp): Record<string, Access>;
  /** The same schedules on the calling thread: each adds its call to a list, to be run many times. */
  inline(memory: InlineMemory, calls: (() => void)[]): Pick<Schedules, Used>;
}

/** One inline schedule: WebAssembly where the memory is its, plain JavaScript otherwise. */
export function inlineSchedule<Task>(
  memory: InlineMemory,
  calls: (() => void)[],
  onWasm: (heap: Heap, task: Task) => () => void,
  onJs: (task: Task) => void,
): (task: Task) => void {
  return (task) => calls.push(memory instanceof Heap ? onWasm(memory, task) : () => onJs(task));
}

/** Schedules a comparison, and returns a column by job for each of `resultNames`. */
export function compareWith<Used extends keyof Schedules>(
  driver: Driver<Used>,
  schedules: Pick<Schedules, Used>,
  memory: Memory,
  recipe: Recipe,
  comparison: Comparison,
): Column[] {
  return recipe.parts.flatMap((_, part) => {
    const results = driver.run(schedules, new PartSetUp(memory, recipe, comparison, part));
    return recipe.results.map((name) => results[name].column);
  });
}
