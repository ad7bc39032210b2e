// What a recipe costs, in the cells of DTW that a backend's appetite counts.
import { cellCount, type Recipe } from '@tswarp/core';
import { recipeBand } from '@tswarp/measures/engine';

const STEPS_OF_DTW = 10;
/** A greedy path costs about this many cells for each row. */
const CELLS_OF_A_WALK = 8;

export const workOfCells = ({ cell }: Recipe, cells: number): number =>
  (cells * cell.steps.length) / STEPS_OF_DTW;

/** Of each of the recipe's parts, on series of these lengths. */
export const workOfPart = (recipe: Recipe, rows: number, columns: number): number =>
  workOfCells(
    recipe,
    recipe.schedule === 'walk'
      ? CELLS_OF_A_WALK * rows
      : cellCount(recipeBand(recipe, rows, columns)),
  );
