import type { Memory, Recipe } from '@tswarp/core';
import { fillSide, sideReadsPoints, type Source } from '@tswarp/measures/engine';

/**
 * Puts series on a backend, with the borders that a grid needs along them. Series `k` starts at
 * `starts[k]` and ends one value before the next, since a border is one longer than its series.
 */
export function uploadSeries(
  memory: Memory,
  recipe: Recipe,
  channels: readonly Float64Array[],
  starts: ArrayLike<number>,
): Pick<Source, 'channels' | 'sides'> {
  const uploaded = channels.map((values) => memory.upload(values));
  if (!sideReadsPoints(recipe)) return { channels: uploaded };
  const sides = recipe.parts.map(({ channel }) => {
    const lines = Object.keys(recipe.cell.outputs).map(
      () => new Float64Array(starts[starts.length - 1]),
    );
    for (let k = 0; k < starts.length - 1; k++) {
      const own = (values: Float64Array) => values.subarray(starts[k], starts[k + 1]);
      fillSide(recipe, channels.slice(channel).map(own), lines.map(own));
    }
    return lines.map((line) => memory.upload(line));
  });
  return { channels: uploaded, sides };
}
