// Running a recipe of any kind, as it arrives in a search or a matrix.
import type { Band, Column, Recipe, Session } from '@tswarp/core';
import type { Samples } from '../trace/cell-reader.js';
import { refinedBand } from '../trace/refine.js';
import type { Comparison } from './comparison.js';
import { compareWith, type Driver } from './driver.js';
import { foldDriver } from './fold-driver.js';
import { glideDriver } from './glide-driver.js';
import { gridDriver } from './grid-driver.js';
import { pairDistance } from './pair.js';
import { walkDriver } from './walk-driver.js';

const DRIVERS = { fold: foldDriver, grid: gridDriver, glide: glideDriver, walk: walkDriver };

export const hasBandPerPair = (recipe: Recipe): boolean =>
  recipe.schedule === 'grid' && recipe.constraint.refine !== undefined;

/** The band of this very pair, where it depends on the data. */
export const ownBand = (recipe: Recipe, a: Samples, b: Samples): Band | undefined =>
  recipe.schedule === 'grid' && hasBandPerPair(recipe) ? refinedBand(recipe, a, b) : undefined;

/** Between two admitted series, in float64, on the calling thread. */
export const exactDistance = (recipe: Recipe, a: Samples, b: Samples): number =>
  pairDistance(DRIVERS[recipe.schedule], recipe, a, b, ownBand(recipe, a, b));

/** Schedules a comparison, and returns a column by job for each of `resultNames`. */
export const compare = (session: Session, recipe: Recipe, comparison: Comparison): Column[] =>
  compareWith(DRIVERS[recipe.schedule] as Driver, session, session, recipe, comparison);
