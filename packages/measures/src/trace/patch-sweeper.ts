import {
  type Band,
  byRow,
  bySample,
  byStep,
  type GridRecipe,
  type GridTask,
  type InlineMemory,
  type Operand,
  record,
  replay,
  type Symbolic,
} from '@tswarp/core';
import { PartSetUp } from '../run/comparison.js';
import { gridDriver } from '../run/grid-driver.js';
import { createInlineMemory } from '../run/pair.js';
import type { Samples } from './cell-reader.js';
import { bandWithin, type Line, type Patch, valueAt } from './patch.js';

/** Runs any patch of one grid on the fast kernel, and keeps only its last row. */
export class PatchSweeper {
  private readonly memory: InlineMemory = createInlineMemory();
  private readonly names: string[];
  private readonly band: Band;
  private readonly side: Float64Array[];
  private readonly task: Pick<GridTask, 'jobs' | 'point' | 'cell' | 'operands'>;

  constructor(recipe: GridRecipe, a: Samples, b: Samples, band: Band, side: Float64Array[]) {
    const source = (channels: Samples) => ({
      length: channels[0].length,
      channels: channels.map((channel) => this.memory.upload(channel)),
    });
    const part = new PartSetUp(
      this.memory,
      recipe,
      { a: source(a), b: source(b), count: 1, band },
      0,
    );
    const { cell } = part.rules;
    this.names = Object.keys(cell.outputs);
    this.band = band;
    this.side = side;
    const point = record((x, inputs) => ({
      ...replay<Symbolic>(part.rules.point, x, (name) => inputs[name]),
      ...Object.fromEntries(this.names.map((v) => [`top_${v}`, inputs[`above_${v}`]])),
    }));
    this.task = { jobs: part.jobs, point, cell, operands: part.operands([point, cell]) };
  }

  lastRow(patch: Patch): Line {
    const { memory, names } = this;
    const { top, left, above } = patch;
    const release = memory.scope();
    const band = bandWithin(this.band, patch);
    const shifts: Record<string, number> = {
      row: top,
      sample: left,
      step: left,
      diagonal: left - top,
    };
    const moved = (operand: Operand) =>
      typeof operand === 'number'
        ? operand
        : { ...operand, shift: operand.shift + (shifts[operand.by] ?? 0) };
    const operands = Object.fromEntries(
      Object.entries(this.task.operands).map(([name, operand]) => [name, moved(operand)]),
    );
    const line = (length: number, value: (index: number) => number) =>
      memory.upload(new Float64Array(length).map((_, k) => value(k)));
    const sideAt = (v: number, k: number) =>
      left === 0 ? this.side[v][top + k] : k === 0 ? valueAt(above, v, left - 1) : Infinity;
    const each = <T>(make: (v: number) => T) =>
      Object.fromEntries(names.map((name, v) => [name, make(v)]));
    names.forEach(
      (name, v) =>
        (operands[`above_${name}`] = byStep(
          line(band.columns, (k) => valueAt(above, v, left + k)),
        )),
    );
    const first = band.from[band.rows - 1];
    const ends = band.columns - first;
    const into = each(() => bySample(memory.column(ends)));
    const side = each((v) => byRow(line(band.rows + 1, (k) => sideAt(v, k))));

    const calls: (() => void)[] = [];
    gridDriver.inline(memory, calls).grid({ ...this.task, band, operands, side, ends, into });
    calls[0]();
    const values = names.map((name, v) => {
      const row = new Float64Array(ends + 1).fill(first === 0 ? sideAt(v, band.rows) : Infinity);
      row.set(memory.view(into[name].column), 1);
      return row;
    });
    release();
    return { from: left + first - 1, values };
  }
}
