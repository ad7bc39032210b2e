import type { Recipe, Rule } from '@tswarp/core';
import { Evaluator } from '@tswarp/js-backend/inline';
import { lagWeight } from '../run/comparison.js';
import { pointInput } from '../run/point-inputs.js';

export type Samples = readonly Float64Array[];

export interface Path {
  /** Pairs of a row and a column, from the end backwards. */
  cells: [number, number][];
  costs: number[];
}

/** Evaluates one of a recipe's rules at any cell of two series. */
export class CellReader extends Evaluator {
  private readonly samples: { slot: number; values: Float64Array; isRow: boolean; shift: number }[];
  private readonly margin: number;
  private readonly slots: number[];
  private readonly weight?: (lag: number) => number;

  constructor(recipe: Recipe, rule: Rule, a: Samples, b: Samples) {
    const [rows, columns] = [a, b].map(([{ length }]) => length - 2 * recipe.margin);
    super(rule, { ...recipe.numbers, rows, columns });
    this.margin = recipe.margin;
    this.slots = ['i', 'j', 'weight'].map((name) => this.slot(name));
    if (recipe.schedule === 'grid' && recipe.weight) this.weight = lagWeight(recipe, rows, columns);
    this.samples = rule.inputs.flatMap((name, slot) => {
      const point = pointInput(name);
      if (!point) return [];
      const isRow = point.side === 'rows';
      return { slot, values: (isRow ? a : b)[point.channel], isRow, shift: point.shift };
    });
  }

  moveTo(i: number, j: number): void {
    const { inputs, slots } = this;
    for (const { slot, values, isRow, shift } of this.samples) {
      const index = (isRow ? i : j) + shift + this.margin;
      inputs[slot] = index < 0 ? 0 : values[index];
    }
    inputs[slots[0]] = i;
    inputs[slots[1]] = j;
    if (this.weight) inputs[slots[2]] = this.weight(j - i);
  }
}
