// What Needleman-Wunsch and Smith-Waterman share. Scores count downwards, so that less is closer,
// and in units of `match`, so that equal series come to exactly 0.
import type { Arithmetic } from '@tswarp/core';
import type { Cell } from './grid-measure.js';
import { above, atLeast } from './parameters.js';
import { ifWithin } from './traits.js';

/** A pair within `epsilon` earns `match`; any other pays `mismatch`, and an unpaired point `gap`. */
export const SCORING = { epsilon: 0.25, match: 1, mismatch: 1, gap: 1 };

export const scoringRanges = () => ({
  epsilon: atLeast(0),
  match: above(0),
  mismatch: atLeast(0),
  gap: atLeast(0),
});

export function alignmentStep<V>(
  x: Arithmetic<V>,
  cell: Cell<V>,
  { epsilon, match, mismatch, gap }: typeof SCORING,
): V {
  const paired = x.add(cell.diagonal, ifWithin(x, cell.distance, epsilon, -1, mismatch / match));
  return x.min(paired, x.add(x.min(cell.left, cell.up), gap / match));
}
