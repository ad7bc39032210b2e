import {
  type Access,
  type Band,
  byJob,
  byRow,
  byStep,
  type Column,
  type GridRecipe,
  type Jobs,
  type Memory,
  type Operand,
  type Operands,
  type Part,
  type Recipe,
  type Rule,
} from '@tswarp/core';
import { Evaluator } from '@tswarp/js-backend/inline';
import { kernelRules, type KernelRules } from './kernel-rules.js';
import { recipeBand } from './shape.js';
import { fillSide, type Source } from './source.js';

/** Many comparisons of one shape: job `k` compares the `k`-th series of `a` and of `b`. */
export interface Comparison {
  a: Source;
  b: Source;
  count: number;
  /** In place of the recipe's own band. */
  band?: Band;
  /** For a rooted path sum: a total above this may be reported as any value above it. */
  limit?: Operand;
  /** Laid out as `b`: the samples since the last gap, where there are gaps. */
  runs?: Column;
}

/** One part of a comparison, set up in a backend's memory. */
export class PartSetUp {
  readonly memory: Memory;
  readonly recipe: Recipe;
  readonly comparison: Comparison;
  readonly jobs: Jobs;
  readonly band: Band;
  readonly rules: KernelRules;
  private readonly index: number;
  private readonly sources: Record<'rows' | 'columns', Source>;

  constructor(memory: Memory, recipe: Recipe, comparison: Comparison, index: number) {
    const part: Part = recipe.parts[index];
    const [rows, columns] = [comparison[part.rows], comparison[part.columns]];
    this.memory = memory;
    this.recipe = recipe;
    this.comparison = comparison;
    this.index = index;
    this.sources = { rows, columns };
    this.jobs = columns.starts ?? memory.jobs(new Uint32Array(comparison.count));
    this.band = comparison.band ?? recipeBand(recipe, rows.length, columns.length);
    this.rules = kernelRules(recipe, {
      frames: { rows: rows.frame?.apply, columns: columns.frame?.apply },
      channel: part.channel ?? 0,
      hasGaps: comparison.runs !== undefined,
    });
  }

  /** What these rules read. In a fold, the rows go by step. */
  operands(rules: readonly Rule[], isFold = false): Operands {
    const operands: Record<string, Operand> = {};
    for (const name of new Set(rules.flatMap(({ inputs }) => inputs))) {
      const operand = this.operand(name);
      if (operand === undefined) continue;
      const isByRow = isFold && typeof operand === 'object' && operand.by === 'row';
      operands[name] = isByRow ? { ...operand, by: operand.starts ? 'sample' : 'step' } : operand;
    }
    return operands;
  }

  /** A column for each of the recipe's results, by job. */
  results(): Record<string, Access> {
    const column = () => byJob(this.memory.column(this.comparison.count));
    return Object.fromEntries(this.recipe.results.map((name) => [name, column()]));
  }

  side(recipe: GridRecipe): Record<string, Access> {
    const { sides, starts } = this.sources.rows;
    const names = Object.keys(recipe.cell.outputs);
    if (sides)
      return Object.fromEntries(
        names.map((v, k) => [v, { ...byRow(sides[this.index][k]), starts }]),
      );
    const lines = names.map(() => new Float64Array(this.band.rows + 1));
    fillSide(recipe, [], lines);
    return Object.fromEntries(names.map((v, k) => [v, byRow(this.memory.upload(lines[k]))]));
  }

  private operand(name: string): Operand | undefined {
    const { memory, recipe } = this;
    const { rows, columns } = this.band;
    const [, side, isFrame, first, second] =
      /^(rows|columns)(Frame)?_(\d+)_?(\d*)$/.exec(name) ?? [];
    if (side === 'rows' || side === 'columns') {
      const { channels, frame } = this.sources[side];
      const starts = side === 'rows' ? this.sources.rows.starts : undefined;
      if (isFrame) return { column: frame!.values[+first], by: 'position', shift: 0, starts };
      const by = side === 'rows' ? 'row' : 'sample';
      return { column: channels[+second], by, shift: +first - 1 + recipe.margin, starts };
    }
    const table = (length: number, value = (index: number) => index) =>
      memory.upload(new Float64Array(length).map((_, index) => value(index)));
    if (name === 'i') return byRow(table(rows));
    if (name === 'j') return byStep(table(columns));
    if (name === 'run') return { column: this.comparison.runs!, by: 'sample', shift: 0 };
    if (name !== 'weight')
      return name === 'rows' ? rows : name === 'columns' ? columns : recipe.numbers[name];
    return {
      column: table(rows + columns, lagWeight(recipe as GridRecipe, rows, columns, rows)),
      by: 'diagonal',
      shift: rows,
    };
  }
}

/** The weight of the cells whose `column - row` is `index - shift`. */
export function lagWeight(
  { weight, numbers }: GridRecipe,
  rows: number,
  columns: number,
  shift = 0,
) {
  const evaluator = new Evaluator(weight!, { ...numbers, rows, columns });
  return (index: number): number => {
    evaluator.inputs[evaluator.slot('lag')] = Math.abs(index - shift);
    return evaluator.run()[0];
  };
}

/** The function that turns the results of one job into its distance and total. */
export function finisher(recipe: Recipe, lengthA: number, lengthB: number) {
  const [rows, columns] = [lengthA - 2 * recipe.margin, lengthB - 2 * recipe.margin];
  const finish = new Evaluator(recipe.finish, { ...recipe.numbers, rows, columns });
  const slots = resultNames(recipe).map((name) => finish.slot(name));
  return (results: readonly ArrayLike<number>[], job: number): Float64Array => {
    for (let k = 0; k < slots.length; k++) finish.inputs[slots[k]] = results[k][job];
    return finish.run();
  };
}

/** What `finish` calls the results, part by part. */
export const resultNames = ({ parts, results }: Recipe): string[] =>
  parts.flatMap((_, part) => results.map((name) => `${name}_${part}`));
