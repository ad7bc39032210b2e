import { type Band, type GridRecipe, type Recipe, sakoeChibaBand } from '@tswarp/core';
import { admitSeries } from '../run/admit.js';
import { gridDriver } from '../run/grid-driver.js';
import { type Channels, NAMES, pairDistance } from '../run/pair.js';
import type { Samples } from './cell-reader.js';
import { gridPath } from './grid-path.js';

const halved = (channels: Samples) =>
  channels.map((values) =>
    new Float64Array(Math.ceil(values.length / 2)).map(
      (_, i) => values[2 * i] / 2 + values[Math.min(2 * i + 1, values.length - 1)] / 2,
    ),
  );

/** FastDTW's band: the path at half the resolution, projected back and widened by the radius. */
export function refinedBand(recipe: GridRecipe, a: Samples, b: Samples): Band {
  const radius = recipe.constraint.refine!;
  const [rows, columns] = [a[0].length, b[0].length];
  if (Math.min(rows, columns) <= radius + 2) return sakoeChibaBand(rows, columns, rows + columns);
  const [coarseA, coarseB] = [halved(a), halved(b)];
  const [firsts, lasts] = [new Int32Array(coarseA[0].length), new Int32Array(coarseA[0].length)];
  // The path runs backwards, so a row's first column is written last.
  for (const [i, j] of gridPath(recipe, coarseA, coarseB, refinedBand(recipe, coarseA, coarseB))
    .cells) {
    firsts[i] = j;
    lasts[i] = Math.max(lasts[i], j);
  }
  const from = new Int32Array(rows).map((_, i) =>
    Math.max(0, 2 * firsts[Math.max(0, i - radius) >> 1] - radius),
  );
  const to = from.map((_, i) =>
    Math.min(columns, 2 * lasts[Math.min(rows - 1, i + radius) >> 1] + 2 + radius),
  );
  return { rows, columns, from, to };
}

export function refinedDistance(recipe: Recipe, a: Channels, b: Channels): number {
  const [first, second] = [a, b].map((channels, which) =>
    admitSeries(channels, undefined, NAMES[which]),
  );
  return pairDistance(
    gridDriver,
    recipe,
    first,
    second,
    refinedBand(recipe as GridRecipe, first, second),
  );
}
