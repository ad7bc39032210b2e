import type { Band } from '@tswarp/core';

/** The values of some cells of one row, from column `from` on; the others are outside the band. */
export interface Line {
  from: number;
  values: Float64Array[];
}

export const valueAt = ({ from, values }: Line, v: number, column: number): number =>
  column < from || column >= from + values[v].length ? Infinity : values[v][column - from];

/** The rows `[top, bottom]` and columns `[left, right]` of a grid, and the row above them. */
export interface Patch {
  top: number;
  bottom: number;
  left: number;
  right: number;
  above: Line;
}

/** The part of a band within a patch, counted from the patch's corner. */
export function bandWithin(
  { from, to }: Band,
  { top, bottom, left, right }: Omit<Patch, 'above'>,
): Band {
  const clip = (edges: Int32Array) =>
    edges.slice(top, bottom + 1).map((edge) => Math.max(0, Math.min(right + 1, edge) - left));
  return { rows: bottom + 1 - top, columns: right + 1 - left, from: clip(from), to: clip(to) };
}
