import {
  type AnySeries,
  channelsOf,
  InputError,
  type Measure,
  normalize,
  type Recipe,
  type SpaceOptions,
} from '@tswarp/core';
import { createInlineMemory, walk } from '@tswarp/js-backend/inline';
import { admitSeries } from './run/admit.js';
import { exactDistance, ownBand } from './run/any-recipe.js';
import { PartSetUp } from './run/comparison.js';
import { shortestGlide } from './run/glide-driver.js';
import { NAMES } from './run/pair.js';
import { recipeBand } from './run/shape.js';
import { stretchesNow } from './run/stretches.js';
import { walkTask } from './run/walk-driver.js';
import { CellReader, type Path, type Samples } from './trace/cell-reader.js';
import { glidePath } from './trace/glide-path.js';
import { gridPath } from './trace/grid-path.js';

export interface Alignment {
  distance: number;
  /** The distance for each sample of the longer series, for comparing across lengths. */
  score: number;
  /** Pairs of an index into `a` and an index into `b`, in order. */
  path: [number, number][];
  /** What each step of the path costs, before the measure's root or mean. */
  costs: Float64Array;
  /** Each channel of `b` on the time axis of `a`; NaN outside the path. */
  warped: Float64Array[];
}

/** A distance made comparable across lengths: divided by the length, its root, or not at all. */
export const perSample = ({ growth }: Recipe, distance: number, length: number): number =>
  distance / length ** growth;

/** The same for two whole series: by the longer, or by the first where matches have any length. */
export function wholeScore(
  { findsStretches }: Pick<Measure, 'findsStretches'>,
  recipe: Recipe,
  distance: number,
  series: Samples[],
): number {
  const [first, second] = series.map(([{ length }]) => length);
  return perSample(recipe, distance, findsStretches ? first : Math.max(first, second));
}

function pathOf(recipe: Recipe, a: Samples, b: Samples): Path {
  if (recipe.schedule === 'grid') {
    return gridPath(
      recipe,
      a,
      b,
      ownBand(recipe, a, b) ?? recipeBand(recipe, a[0].length, b[0].length),
    );
  }
  if (recipe.schedule === 'glide') {
    const { total } = stretchesNow(recipe, a, b);
    return glidePath(recipe, a, b, total.indexOf(total.reduce((p, q) => Math.min(p, q))));
  }
  const path: Path = { cells: [], costs: [] };
  const visit = (i: number, j: number, cost: number) =>
    path.cells.push([i, j]) + path.costs.push(cost);
  if (recipe.schedule === 'walk') {
    const memory = createInlineMemory();
    const [first, second] = [a, b].map((c) => ({
      length: c[0].length,
      channels: c.map((values) => memory.upload(values)),
    }));
    walk(walkTask(new PartSetUp(memory, recipe, { a: first, b: second, count: 1 }, 0)), visit);
  } else {
    const reader = new CellReader(recipe, recipe.cell, a, b);
    for (let i = 0; i < a[0].length - 2 * recipe.margin; i++)
      visit(i, i, reader.moveTo(i, i).load().run()[0]);
  }
  return { cells: path.cells.reverse(), costs: path.costs.reverse() };
}

/** For a measure that takes the smaller of both directions: whether that is the one from `b` to `a`. */
function isReversed(recipe: Recipe, a: Samples, b: Samples, distance: number): boolean {
  if (recipe.parts.length !== 2) return false;
  if (recipe.schedule === 'glide' && b[0].length < shortestGlide(recipe, a[0].length)) return true;
  return exactDistance({ ...recipe, parts: [recipe.parts[0], recipe.parts[0]] }, a, b) > distance;
}

/** The mean of the samples matched with each index. One that the path jumps over takes the next. */
function warp(path: Alignment['path'], values: Float64Array, length: number): Float64Array {
  const [sums, counts] = [new Float64Array(length), new Float64Array(length)];
  for (const [i, j] of path) {
    sums[i] += values[j];
    counts[i]++;
  }
  const warped = sums.map((sum, i) => sum / counts[i]);
  for (let i = path.at(-1)?.[0] ?? 0; i > (path[0]?.[0] ?? 0); i--)
    if (counts[i - 1] === 0) warped[i - 1] = warped[i];
  return warped;
}

/** Which samples a measure matches, traced from its own rule, in memory linear in the lengths. */
export function align<Options extends object>(
  measure: Measure<Options>,
  a: AnySeries,
  b: AnySeries,
  options?: Options & SpaceOptions,
): Alignment {
  if (typeof measure?.recipe !== 'function')
    throw new InputError('align takes a measure first, such as dtw');
  const distance = measure(a, b, options);
  const [first, second] = [a, b].map((series, k) =>
    admitSeries(channelsOf(series, NAMES[k]), options?.space, NAMES[k]),
  );
  const recipe = measure.recipe(options, first.length);
  if (recipe.parts.some(({ channel }) => channel)) {
    throw new InputError('independent channels have a path each: align them one at a time');
  }
  const series = [first, second].map((channels) =>
    recipe.normalizes ? channels.map((c) => normalize(c, 'z')) : channels,
  );
  const isSwapped = isReversed(recipe, first, second, distance);
  const traced = measure.recipe(options, first.length, 'path');
  const { cells, costs } = pathOf(traced, series[Number(isSwapped)], series[Number(!isSwapped)]);
  const { margin } = recipe;
  const path = cells
    .reverse()
    .map(([i, j]): [number, number] =>
      isSwapped ? [j + margin, i + margin] : [i + margin, j + margin],
    );
  const warped = second.map((values) => warp(path, values, first[0].length));

  return {
    distance,
    score: wholeScore(measure, recipe, distance, [first, second]),
    path,
    costs: Float64Array.from(costs.reverse()),
    warped,
  };
}
