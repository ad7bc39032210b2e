import type { GridTask } from '@tswarp/core';
import type { Printer } from './printer.js';
import { get, load } from './text.js';

/**
 * What a grid kernel keeps for each column: a vector for each value of the boundary row (the last
 * row computed), one for each part of the point, and the tolls paid up to and including it.
 * Column `j` is at `line + j * bytes`; column -1 holds the side border.
 */
export class GridLayout {
  /** The names of a cell's values. */
  readonly values: readonly string[];
  readonly parts: readonly string[];
  readonly isLimited: boolean;
  readonly hasTolls: boolean;
  readonly bytes: number;
  /** Rows swept together. With more, their values no longer fit in 16 vector registers. */
  readonly stripRows: number;

  constructor({ point, cell, limit }: GridTask) {
    this.values = Object.keys(cell.outputs);
    this.parts = cell.inputs.filter((name) => name in point.outputs);
    this.isLimited = limit !== undefined;
    this.hasTolls = this.isLimited && 'toll' in point.outputs;
    this.bytes = this.paid + (this.hasTolls ? 16 : 0);
    this.stripRows = cell.steps.length > 40 ? 2 : 4;
  }

  boundary(value: string): number {
    return 16 * this.values.indexOf(value);
  }

  part(name: string): number {
    return 16 * (this.values.length + this.parts.indexOf(name));
  }

  get paid(): number {
    return 16 * (this.values.length + this.parts.length);
  }

  /** Whether, in any lane, a path through a cell of this column can still end within the limit. */
  isAlive(p: Printer, total: string, column: string): string {
    const unpaid = this.hasTolls ? p.op('sub', total, load(column, this.paid)) : total;
    return `(v128.any_true ${p.op('le', unpaid, load(get('spare')))})`;
  }
}
