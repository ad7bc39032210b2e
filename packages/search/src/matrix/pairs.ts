import type { Range } from '../shards/runner.js';

/** The pairs of a matrix, numbered row by row. A triangle holds only those from the diagonal on. */
export interface Pairs {
  rows: number;
  columns: number;
  isTriangle: boolean;
}

export const pairsBefore = ({ columns, isTriangle }: Pairs, row: number): number =>
  row * columns - (isTriangle ? (row * (row - 1)) / 2 : 0);

/** The pairs of a range, as runs of columns; `index` counts from the range's first. */
export function* pairRuns(pairs: Pairs, { from, to }: Range) {
  let row = 0;
  for (let step = 2 ** 30; step >= 1; step /= 2) {
    if (row + step < pairs.rows && pairsBefore(pairs, row + step) <= from) row += step;
  }
  for (let next = from; next < to; row++) {
    const first = (pairs.isTriangle ? row : 0) + next - pairsBefore(pairs, row);
    const end = Math.min(pairs.columns, first + to - next);
    yield { row, first, end, index: next - from };
    next += end - first;
  }
}
