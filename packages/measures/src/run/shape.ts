import {
  type Band,
  InputError,
  type Recipe,
  sakoeChibaBand,
  windowRadius,
  withinItakura,
} from '@tswarp/core';

/** The radius of a recipe's window between series of these lengths, margins left out. */
export const recipeRadius = (recipe: Recipe, rows: number, columns: number): number =>
  'constraint' in recipe ? windowRadius(recipe.constraint.window, Math.max(rows, columns)) : 0;

/** The cells that a path may visit between series of these lengths. */
export function recipeBand(recipe: Recipe, lengthA: number, lengthB: number): Band {
  const { name, margin, needsEqualLengths } = recipe;
  const [rows, columns] = [lengthA - 2 * margin, lengthB - 2 * margin];
  if (Math.min(rows, columns) < 1) {
    throw new InputError(`${name} needs series of at least ${2 * margin + 1} samples`);
  }
  if (needsEqualLengths && rows !== columns) {
    throw new InputError(`${name} needs series of one length, not ${lengthA} and ${lengthB}`);
  }
  const radius = recipe.schedule === 'glide' ? rows + columns : recipeRadius(recipe, rows, columns);
  const band = sakoeChibaBand(rows, columns, radius);
  const slope = recipe.schedule === 'grid' ? recipe.constraint.itakura : undefined;
  return slope === undefined ? band : withinItakura(band, slope);
}
