import type { Band, GridRecipe } from '@tswarp/core';
import type { CellReader, Path } from './cell-reader.js';
import { type Patch, valueAt } from './patch.js';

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
  /** The values of a cell lie together. Each row has room for all the columns that the next reads. */
  private readonly table: Float64Array;
  /** Where column 0 of each row would be, from the row above the patch on. */
  private readonly origins: number[] = [];
  private readonly width: number;
  /** For each value, its slot for each neighbour. */
  private readonly slots: Int32Array;

  constructor(
    recipe: GridRecipe,
    reader: CellReader,
    band: Band,
    side: Float64Array[],
    patch: Patch,
  ) {
    const names = Object.keys(recipe.cell.outputs);
    const { top, bottom, left, right, above } = patch;
    const width = (this.width = names.length);
    this.reader = reader;
    this.top = top;
    this.slots = Int32Array.from(
      names.flatMap((v) => NEIGHBOURS.map(({ name }) => reader.slot(`${name}_${v}`))),
    );
    const firstOf = (i: number) => Math.max(band.from[Math.max(i, top)], left);
    const endOf = (i: number) => Math.min(band.to[Math.min(i, bottom)], right + 1);
    let size = 0;
    for (let i = top - 1; i <= bottom; i++) {
      this.origins.push(size - (firstOf(i) - 1) * width);
      size += (endOf(i + 1) - firstOf(i) + 1) * width;
    }
    const table = (this.table = new Float64Array(size).fill(Infinity));
    for (let j = firstOf(top) - 1; j < endOf(top); j++)
      for (let v = 0; v < width; v++) table[this.origins[0] + j * width + v] = valueAt(above, v, j);
    for (let i = top; i <= bottom; i++) {
      const origin = this.origins[i + 1 - top];
      if (firstOf(i) === 0)
        for (let v = 0; v < width; v++) table[origin - width + v] = side[v][i + 1];
      this.moveTo(i, firstOf(i)).sweep(endOf(i) - firstOf(i));
    }
  }

  /** Follows the path back from a cell. Returns the cell above the patch that it came from, if any. */
  traceBack(i: number, j: number, path: Path): [number, number] | undefined {
    const { reader, slots } = this;
    /** The cell's total if its one way in had this total. */
    const through = (way: number, total: number) => {
      for (let k = 0; k < NEIGHBOURS.length; k++) reader.inputs[slots[k]] = Infinity;
      if (way >= 0) reader.inputs[slots[way]] = total;
      return reader.run()[0];
    };
    const [totals, offers] = [0, 1].map(() => new Float64Array(NEIGHBOURS.length));
    while (i >= this.top) {
      this.moveTo(i, j).load();
      for (let k = 0; k < NEIGHBOURS.length; k++) totals[k] = reader.inputs[slots[k]];
      const fresh = through(-1, 0);
      let way = 0;
      for (let k = 0; k < NEIGHBOURS.length; k++) {
        offers[k] = through(k, totals[k]);
        if (offers[k] < offers[way]) way = k;
      }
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

  private moveTo(i: number, j: number): CellReader {
    const { reader, table, slots, width } = this;
    const up = this.origins[i - this.top] + j * width;
    const own = this.origins[i + 1 - this.top] + j * width;
    for (let v = 0; v < width; v++) {
      reader.readFrom(slots[3 * v], table, up - width + v, width);
      reader.readFrom(slots[3 * v + 1], table, up + v, width);
      reader.readFrom(slots[3 * v + 2], table, own - width + v, width);
      reader.writeTo(v, table, own + v, width);
    }
    return reader.moveTo(i, j);
  }
}
