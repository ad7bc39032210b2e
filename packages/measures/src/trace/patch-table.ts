import type { Band, GridRecipe } from '@tswarp/core';
import type { CellReader, Path } from './cell-reader.js';
import { type Line, type Patch, valueAt } from './patch.js';

/** In the order that wins ties. */
const NEIGHBOURS = [
  { name: 'diagonal', up: 1, left: 1 },
  { name: 'up', up: 1, left: 0 },
  { name: 'left', up: 0, left: 1 },
];

/** Every cell of a small patch, from which a path is read back with the rule that filled it. */
export class PatchTable {
  private readonly reader: CellReader;
  private readonly top: number;
  private readonly lines: Line[];
  /** For each neighbour, the slot of each value. */
  private readonly slots: number[][];

  constructor(
    recipe: GridRecipe,
    reader: CellReader,
    band: Band,
    side: Float64Array[],
    patch: Patch,
  ) {
    const names = Object.keys(recipe.cell.outputs);
    this.reader = reader;
    this.top = patch.top;
    this.lines = [patch.above];
    this.slots = NEIGHBOURS.map(({ name }) => names.map((v) => reader.slot(`${name}_${v}`)));
    for (let i = patch.top; i <= patch.bottom; i++) {
      const [first, end] = [
        Math.max(band.from[i], patch.left),
        Math.min(band.to[i], patch.right + 1),
      ];
      const values = names.map(() => new Float64Array(end - first + 1));
      values.forEach((line, v) => (line[0] = first === 0 ? side[v][i + 1] : Infinity));
      this.lines.push({ from: first - 1, values });
      for (let j = first; j < end; j++) {
        this.load(i, j);
        const outputs = reader.run();
        for (let v = 0; v < values.length; v++) values[v][j - first + 1] = outputs[v];
      }
    }
  }

  total(i: number, j: number): number {
    return valueAt(this.lines[i + 1 - this.top], 0, j);
  }

  /** Follows the path back from a cell. Returns the cell above the patch that it came from, if any. */
  traceBack(i: number, j: number, path: Path): [number, number] | undefined {
    const { reader, slots } = this;
    while (i >= this.top) {
      this.load(i, j);
      const totals = slots.map(([slot]) => reader.inputs[slot]);
      /** The cell's total if its one way in had this total. */
      const through = (way: number, total: number) => {
        slots.forEach(([slot]) => (reader.inputs[slot] = Infinity));
        if (way >= 0) reader.inputs[slots[way][0]] = total;
        return reader.run()[0];
      };
      const fresh = through(-1, 0);
      const offers = totals.map((total, way) => through(way, total));
      const way = offers.indexOf(Math.min(...offers));
      // A local alignment begins after the last cell that was better off starting anew.
      if (fresh <= offers[way]) return undefined;
      const { up, left } = NEIGHBOURS[way];
      const isFirst = i < up || j < left;
      path.cells.push([i, j]);
      path.costs.push(
        isFirst ? offers[way] : fresh < Infinity ? offers[way] - totals[way] : through(way, 0),
      );
      if (isFirst) return undefined;
      [i, j] = [i - up, j - left];
    }
    return [i, j];
  }

  private load(i: number, j: number): void {
    const { reader, slots } = this;
    reader.moveTo(i, j);
    for (let way = 0; way < NEIGHBOURS.length; way++) {
      const line = this.lines[i + 1 - this.top - NEIGHBOURS[way].up];
      const column = j - NEIGHBOURS[way].left;
      for (let v = 0; v < slots[way].length; v++)
        reader.inputs[slots[way][v]] = valueAt(line, v, column);
    }
  }
}
