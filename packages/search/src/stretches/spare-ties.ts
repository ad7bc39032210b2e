import type { Goal } from '../select/goal.js';
import type { Batch, Range } from '../shards/runner.js';

/**
 * The places of a batch, counted from its first, that lie too deep in a flat run to be selected.
 * Once a run fills the halo, no later place in it beats an earlier one. A match shuts out fewer
 * than `2 * spacing` places, so the first `top` times that many fill the selection.
 */
export function spareTies(
  { from, to, offset, samples, history }: Batch,
  { top, spacing }: Goal,
): Range[] {
  const needed = history + 2 * spacing * top;
  const repeats = (i: number) => samples.every((values) => values[i] === values[i - 1]);
  const spare: Range[] = [];
  // A run that is longer than needed cannot hide between two looks.
  for (let i = needed; i < to - offset; i += needed) {
    if (!repeats(i)) continue;
    let first = i - 1;
    while (first > 0 && repeats(first)) first--;
    while (i + 1 < to - offset && repeats(i + 1)) i++;
    if (first + needed <= i)
      spare.push({ from: offset + first + needed - from, to: offset + i + 1 - from });
  }
  return spare;
}
