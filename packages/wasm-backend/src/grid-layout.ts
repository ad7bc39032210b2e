import type { GridTask } from '@tswarp/core';
import { type Stages, stagesOf } from './grid-stages.js';
import type { Printer } from './printer.js';
import { get, load } from './text.js';

/** The stages that run ahead take this many columns at a time, which stay in cache. */
export const STOCK_COLUMNS = 64;

/**
 * What a grid kernel keeps for each column: a vector for each value of the boundary row (the last
 * row computed), one for each output of the column's stage, and the tolls paid up to and including it.
 * Column `j` is at `line + j * bytes`; column -1 holds the side border.
 */
export class GridLayout {
  /** The names of a cell's values. */
  readonly values: readonly string[];
  readonly stages: Stages;
  /** The outputs of the column's stage, and of the stages that run ahead. */
  readonly parts: readonly string[];
  readonly stocked: readonly string[];
  /** Of one column in the stock: for each output, a vector for each row. */
  readonly stockBytes: number;
  /** A lone job would leave lanes idle, so the stages that run ahead take adjacent rows in them. */
  readonly hasRowsInLanes: boolean;
  readonly isLimited: boolean;
  readonly hasTolls: boolean;
  readonly bytes: number;
  /** Rows swept together. With more, their values no longer fit in 16 vector registers. */
  readonly stripRows: number;

  constructor(task: GridTask) {
    const { jobs, point, cell, limit } = task;
    const { row, column, ahead, chain } = (this.stages = stagesOf(task));
    this.values = Object.keys(cell.outputs);
    this.parts = Object.keys(column.outputs);
    this.stocked = ahead.flatMap(({ outputs }) => Object.keys(outputs));
    this.hasRowsInLanes = jobs.length === 1 && ahead.length > 0;
    this.isLimited = limit !== undefined;
    this.hasTolls = this.isLimited && 'toll' in point.outputs;
    this.bytes = this.paid + (this.hasTolls ? 16 : 0);
    const operations = chain.steps.filter((step) => 'operands' in step).length;
    const heldByRow = chain.inputs.filter((name) => name in row.outputs).length;
    this.stripRows = operations > 10 ? 2 : heldByRow > 1 ? 3 : 4;
    this.stockBytes = 16 * this.stripRows * this.stocked.length;
  }

  boundary(value: string): number {
    return 16 * this.values.indexOf(value);
  }

  part(name: string): number {
    return 16 * (this.values.length + this.parts.indexOf(name));
  }

  stock(name: string): number {
    return 16 * this.stripRows * this.stocked.indexOf(name);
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
