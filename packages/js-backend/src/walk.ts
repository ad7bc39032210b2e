import type { WalkTask } from '@tswarp/core';
import { Cursor } from './cursor.js';
import { view, write } from './memory.js';

/** `visit` sees each cell of the path. */
export function walk(task: WalkTask, visit?: (i: number, j: number, cost: number) => void): void {
  const { jobs, rows, columns, before, after, rule, operands, into } = task;
  const cursor = new Cursor(rule, operands);
  const cost = (i: number, j: number) =>
    i < rows && j < columns && j - i >= -before && j - i <= after ? cursor.at(j, i)[0] : Infinity;
  view(jobs).forEach((position, job) => {
    cursor.start(job, position);
    let total = cost(0, 0);
    visit?.(0, 0, total);
    for (let i = 0, j = 0; i < rows - 1 || j < columns - 1;) {
      const [diagonal, down, right] = [cost(i + 1, j + 1), cost(i + 1, j), cost(i, j + 1)];
      const least = Math.min(diagonal, down, right);
      const goesRight = right < Math.min(diagonal, down);
      if (i < rows - 1 && !goesRight) i++;
      if (j < columns - 1 && (goesRight || !(down < diagonal))) j++;
      total += least;
      visit?.(i, j, least);
    }
    write(into, job, position, 0, total);
  });
}
