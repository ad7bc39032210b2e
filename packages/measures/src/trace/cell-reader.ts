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

interface Sample {
  slot: number;
  values: Float64Array;
  shift: number;
}

/** Evaluates one of a recipe's rules at any cell of two series. */
export class CellReader extends Evaluator {
  private readonly ofRows: Sample[];
  private readonly ofColumns: Sample[];

  private readonly slots: number[];
  private readonly weight?: (lag: number) => number;

  constructor(recipe: Recipe, rule: Rule, a: Samples, b: Samples) {
    const [rows, columns] = [a, b].map(([{ length }]) => length - 2 * recipe.margin);
    super(rule, { ...recipe.numbers, rows, columns });

    this.slots = ['i', 'j', 'weight'].map((name) => this.slot(name));
    if (recipe.schedule === 'grid' && recipe.weight) this.weight = lagWeight(recipe, rows, columns);
    const samplesOf = (side: string, series: Samples) =>
      rule.inputs.flatMap((name, slot) => {
        const point = pointInput(name);
        return point?.side === side
          ? { slot, values: series[point.channel], shift: point.shift + recipe.margin }
          : [];
      });
    [this.ofRows, this.ofColumns] = [samplesOf('rows', a), samplesOf('columns', b)];
  }

  moveTo(i: number, j: number): void {
    this.read(this.ofRows, i);
    this.inputs[this.slots[0]] = i;
    this.moveAlong(i, j);
  }

  /** Within the row of the last move. */
  moveAlong(i: number, j: number): void {
    this.read(this.ofColumns, j);
    this.inputs[this.slots[1]] = j;
    if (this.weight) this.inputs[this.slots[2]] = this.weight(j - i);
  }

  private read(samples: Sample[], index: number): void {
    for (let k = 0; k < samples.length; k++) {
      const { slot, values, shift } = samples[k];
      this.inputs[slot] = index + shift < 0 ? 0 : values[index + shift];
    }
  }
}
