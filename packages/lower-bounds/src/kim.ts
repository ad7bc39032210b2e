import type { Arithmetic } from '@tswarp/core';
import { warpingStep } from '@tswarp/measures/engine';

/**
 * The corner form of LB_Kim (thesis, Figure 3.5): the least that a path pays in the square of the
 * first points of two series. It may leave the square anywhere on the last row or column.
 * Given the last points in reverse, it bounds the opposite corner.
 */
export function kimCorner<V>(x: Arithmetic<V>, a: readonly V[], b: readonly V[]): V {
  const totals: V[][] = a.map(() => []);
  a.forEach((row, i) =>
    b.forEach((column, j) => {
      const cost = x.square(x.sub(row, column));
      const [diagonal, up, left] = [totals[i - 1]?.[j - 1], totals[i - 1]?.[j], totals[i][j - 1]];
      if (i > 0 && j > 0) totals[i][j] = warpingStep(x, cost, { diagonal, up, left });
      else totals[i][j] = i + j === 0 ? cost : x.add(cost, up ?? left);
    }),
  );
  const exits = new Set([...totals.at(-1)!, ...totals.map((row) => row.at(-1)!)]);
  return [...exits].reduce((least, exit) => x.min(least, exit));
}
