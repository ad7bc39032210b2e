import {
  type Access,
  type Band,
  byPosition,
  byRow,
  byStep,
  type Column,
  type FoldTask,
  type GridRecipe,
  type GridTask,
  InputError,
  type Jobs,
  type Memory,
  type Operand,
  type Recipe,
  sakoeChibaBand,
  windowRadius,
} from '@tswarp/core';
import { evaluator } from '@tswarp/js-backend/inline';
import { kernelRules, pointInput } from './kernel-rules.js';

/** Series of one length in a backend's memory. A frame maps each sample to `(sample - mean) * scale`. */
export interface Source {
  length: number;
  samples: Access;
  frame?: { mean: Operand; scale: Operand };
}

/** The cells that a recipe visits between series of these lengths. */
export function recipeBand(recipe: Recipe, rows: number, columns: number): Band {
  if (recipe.schedule === 'grid') {
    return sakoeChibaBand(rows, columns, windowRadius(recipe.window, Math.max(rows, columns)));
  }
  if (rows === columns) return sakoeChibaBand(rows, columns, 0);
  throw new InputError(`${recipe.name} needs series of one length, not ${rows} and ${columns}`);
}

/** Writes a grid's side border for the series `a`: for each value, the corner and then the rows. */
export function fillSide(recipe: GridRecipe, a: Float64Array, into: Float64Array[]): void {
  const evaluate = evaluator(recipe.side);
  const inputs = { before: 0, a: 0, i: 0 };
  for (const values of into) values[0] = 0;
  for (let i = 0; i < a.length; i++) {
    inputs.before = into[0][i];
    inputs.a = a[i];
    inputs.i = i;
    const outputs = evaluate(inputs, recipe.numbers);
    for (let v = 0; v < into.length; v++) into[v][i + 1] = outputs[v];
  }
}

export type Task = ({ schedule: 'fold' } & FoldTask) | ({ schedule: 'grid' } & GridTask);

export interface Comparison {
  /** Read by `row` for a grid and by `step` otherwise; the same for every job. */
  rows: Source;
  columns: Source;
  /** For a grid, as `fillSide` leaves it. */
  side: readonly Column[];
  /** One for each output of the recipe's cell, by position. */
  into: readonly Column[];
}

/** Sets a recipe up in a backend's memory; the returned function gives the task for some jobs. */
export function comparisonTask(memory: Memory, recipe: Recipe, comparison: Comparison) {
  const { rows, columns } = comparison;
  const { cell, point } = kernelRules(recipe, { rows: !!rows.frame, columns: !!columns.frame });
  const indices = (length: number) => memory.upload(new Float64Array(length).map((_, i) => i));
  const operand = (name: string): Operand | undefined => {
    const raw = name.startsWith('raw_') ? pointInput(name.slice(4)) : undefined;
    if (raw) {
      const { samples } = comparison[raw.side];
      const by = !point && samples.by === 'row' ? 'step' : samples.by;
      return { ...samples, by, shift: samples.shift + raw.shift };
    }
    if (name === 'i') return (point ? byRow : byStep)(indices(rows.length));
    if (name === 'j') return byStep(indices(columns.length));
    return {
      rows: rows.length,
      columns: columns.length,
      rowsMean: rows.frame?.mean,
      rowsScale: rows.frame?.scale,
      columnsMean: columns.frame?.mean,
      columnsScale: columns.frame?.scale,
      ...recipe.numbers,
    }[name];
  };
  const operands: Record<string, Operand> = {};
  for (const name of [...cell.inputs, ...(point?.inputs ?? [])]) {
    const value = operands[name] ?? operand(name);
    if (value !== undefined) operands[name] = value;
  }
  const byValue = <T>(all: readonly T[]) =>
    Object.fromEntries(Object.keys(cell.outputs).map((v, index) => [v, all[index]]));
  const band = recipeBand(recipe, rows.length, columns.length);

  return (jobs: Jobs): Task => {
    if (recipe.schedule === 'fold') {
      const into = byValue(comparison.into.map((column) => byPosition(column)));
      const { combine } = recipe;
      return { schedule: 'fold', jobs, steps: rows.length, rule: cell, operands, combine, into };
    }
    const [side, into] = [byValue(comparison.side), byValue(comparison.into)];
    return { schedule: 'grid', jobs, band, point: point!, cell, operands, side, ends: 1, into };
  };
}

/** The function that turns the last values of one comparison into its distance. */
export function finisher(recipe: Recipe, rows: number, columns: number) {
  const evaluate = evaluator(recipe.finish);
  const names = Object.keys(recipe.cell.outputs);
  const last: Record<string, number> = { rows, columns, ...recipe.numbers };
  return (values: readonly ArrayLike<number>[], index: number): number => {
    for (let v = 0; v < names.length; v++) last[names[v]] = values[v][index];
    return evaluate(last)[0];
  };
}
