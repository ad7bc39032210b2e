import type { Column, GridRecipe, Jobs, Recipe, Rule } from '@tswarp/core';
import { Evaluator } from '@tswarp/js-backend/inline';
import { pointInput } from './point-inputs.js';

/** Series of one length in a backend's memory, one for each job. */
export interface Source {
  length: number;
  channels: readonly Column[];
  /** Where each job's series starts. Without it, all share the one at 0. */
  starts?: Jobs;
  /** Normalises each series as it is read, with the values at its start. */
  frame?: { apply: Rule; values: readonly Column[] };
  /** Where `sideReadsPoints`: for each part, the side border of each value, laid out as the channels. */
  sides?: readonly (readonly Column[])[];
}

export const sideReadsPoints = (recipe: Recipe): recipe is GridRecipe =>
  recipe.schedule === 'grid' && recipe.side.inputs.some(pointInput);

/** Writes a grid's side border: for each value, the corner and then one cell for each row. */
export function fillSide(
  recipe: GridRecipe,
  channels: readonly Float64Array[],
  into: readonly Float64Array[],
) {
  const side = new Evaluator(recipe.side, recipe.numbers);
  const [before, index] = [side.slot('before'), side.slot('i')];
  const slots = channels.map((_, c) => side.slot(`a${c}`));
  Object.keys(recipe.cell.outputs).forEach((v, k) => (into[k][0] = v === 'best' ? Infinity : 0));
  for (let i = 0; i < into[0].length - 1; i++) {
    for (let c = 0; c < slots.length; c++) side.inputs[slots[c]] = channels[c][i + recipe.margin];
    side.inputs[before] = into[0][i];
    side.inputs[index] = i;
    const outputs = side.run();
    for (let v = 0; v < into.length; v++) into[v][i + 1] = outputs[v];
  }
}
