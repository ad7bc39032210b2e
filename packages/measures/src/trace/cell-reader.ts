import type { Recipe, Rule } from '@tswarp/core';
import { Sweeper } from '@tswarp/js-backend/inline';
import { lagWeight } from '../run/comparison.js';
import { pointInput } from '../run/point-inputs.js';

export type Samples = readonly Float64Array[];

export interface Path {
  /** Pairs of a row and a column, from the end backwards. */
  cells: [number, number][];
  costs: number[];
}

/** An input whose value at a cell is `values[shift + row * perRow + column * perColumn]`. */
interface Known {
  values: Float64Array;
  shift: number;
  perRow: number;
  perColumn: number;
}

const table = (length: number, value = (index: number) => index) =>
  new Float64Array(length).map((_, index) => value(index));

const along = (isByRow: boolean, values: Float64Array, shift = 0): Known => ({
  values,
  shift,
  perRow: Number(isByRow),
  perColumn: Number(!isByRow),
});

/** Evaluates one of a recipe's rules at any cell of two series, or along a row from there. */
export class CellReader extends Sweeper {
  private readonly known: (Known & { slot: number })[];

  constructor(recipe: Recipe, rule: Rule, a: Samples, b: Samples) {
    const [rows, columns] = [a, b].map(([{ length }]) => length - 2 * recipe.margin);
    super(rule, { ...recipe.numbers, rows, columns });

    function know(name: string): Known | undefined {
      if (name === 'i') return along(true, table(rows));
      if (name === 'j') return along(false, table(columns));
      if (name === 'weight' && recipe.schedule === 'grid') {
        const values = table(rows + columns, lagWeight(recipe, rows, columns, rows));
        return { values, shift: rows, perRow: -1, perColumn: 1 };
      }
      const point = pointInput(name);
      if (!point) return undefined;
      const isByRow = point.side === 'rows';
      const [values, shift] = [(isByRow ? a : b)[point.channel], point.shift + recipe.margin];
      if (shift >= 0) return along(isByRow, values, shift);
      // A sample before the first counts as 0.
      return along(
        isByRow,
        table(values.length, (k) => values[k + shift] ?? 0),
      );
    }
    this.known = rule.inputs.flatMap((name, slot) => {
      const input = know(name);
      return input ? { ...input, slot } : [];
    });
  }

  moveTo(i: number, j: number): this {
    for (const { slot, values, shift, perRow, perColumn } of this.known)
      this.readFrom(slot, values, shift + i * perRow + j * perColumn, perColumn);
    return this;
  }
}
