import { basename } from 'node:path';
import { type Band, normalize, type Recipe } from '@tswarp/core';
import type { Member } from '@tswarp/datasets';
import type { Alignment } from '@tswarp/measures';
import { ownBand, recipeBand } from '@tswarp/measures/engine';
import { plotAlignment } from '@tswarp/plot';
import { channelsOf } from '../inputs.js';
import type { measureSettings } from '../options/measure.js';

/** The cells open to a path, counted in samples, though a measure may leave out those at the ends. */
function bandOf(recipe: Recipe, a: Float64Array[], b: Float64Array[]): Band | undefined {
  if (!('constraint' in recipe)) return undefined;
  const [rows, columns, { margin }] = [a[0].length, b[0].length, recipe];
  const inner =
    (recipe.schedule === 'grid' && ownBand(recipe, a, b)) || recipeBand(recipe, rows, columns);
  const widen = (edge: Int32Array) =>
    Int32Array.from({ length: rows }, (_, i) => {
      const column = edge[Math.max(0, Math.min(inner.rows - 1, i - margin))];
      return column === 0 ? 0 : column === inner.columns ? columns : column + margin;
    });
  return { rows, columns, from: widen(inner.from), to: widen(inner.to) };
}

/** Shows the series as they were compared, under `z` or `offset`. */
export function alignmentPicture(
  series: Member[],
  paths: string[],
  alignment: Alignment,
  settings: Awaited<ReturnType<typeof measureSettings>>,
) {
  const { measure, parameters, normalize: how, ...rest } = settings;
  const recipe = measure.recipe({ ...parameters, ...rest }, channelsOf(series[0]).length);
  const mode = recipe.normalizes || how === 'z' ? 'z' : how === 'offset' ? how : 'none';
  const [a, b] = series.map((each) => channelsOf(each).map((samples) => normalize(samples, mode)));
  const [first, second] = paths.map((path) => basename(path));
  return plotAlignment({ channels: a }, { channels: b }, alignment, {
    title: `${first} and ${second} under ${measure.id}`,
    labels: [first, second],
    band: bandOf(recipe, a, b),
  });
}
