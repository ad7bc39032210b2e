// A grid's path in linear memory. A forward sweep keeps a few rows; the path is then traced through
// the patches between them, from the last to the first, each in the same way.
import {
  type Band,
  cellCount,
  type GridRecipe,
  record,
  replay,
  type Rule,
  type Symbolic,
} from '@tswarp/core';
import { fillSide } from '../run/source.js';
import { CellReader, type Path, type Samples } from './cell-reader.js';
import { PatchSweeper } from './patch-sweeper.js';
import { PatchTable } from './patch-table.js';
import { bandWithin, type Line, type Patch, valueAt } from './patch.js';

const KEPT_ROWS = 16;
/** A patch with no more cells than this, or than this many for each row and column, is held whole. */
const SMALL = { cells: 2 ** 14, perLine: 24 };

class GridTracer {
  readonly path: Path = { cells: [], costs: [] };
  private readonly recipe: GridRecipe;
  private readonly series: [Samples, Samples];
  private readonly band: Band;
  private readonly reader: CellReader;
  private readonly side: Float64Array[];
  private readonly topBorder: Line;
  private madeSweeper?: PatchSweeper;

  constructor(recipe: GridRecipe, a: Samples, b: Samples, band: Band) {
    const lines = (length: number) =>
      Object.keys(recipe.cell.outputs).map(() => new Float64Array(length + 1));
    this.recipe = recipe;
    this.series = [a, b];
    this.band = band;
    this.reader = new CellReader(recipe, recipe.cell, a, b);
    this.side = lines(band.rows);
    fillSide(recipe, a, this.side);

    const values = lines(band.to[0]);
    const top = new CellReader(recipe, recipe.top, a, b);
    values.forEach((line, v) => {
      line[0] = this.side[v][0];
      top.writeTo(v, line, 1);
    });
    top.readFrom(top.slot('before'), values[0], 0);
    top.moveTo(0, 0).sweep(band.to[0]);
    this.topBorder = { from: -1, values };
  }

  get sweeper(): PatchSweeper {
    return (this.madeSweeper ??= new PatchSweeper(
      this.recipe,
      ...this.series,
      this.band,
      this.side,
    ));
  }

  /** Everything up to a cell. */
  upTo(bottom: number, right: number): Patch {
    return { top: 0, bottom, left: 0, right, above: this.topBorder };
  }

  /** Traces back from the patch's last cell, and returns the cell above it that the path came from. */
  trace(patch: Patch): [number, number] | undefined {
    const band = bandWithin(this.band, patch);
    if (
      band.rows < KEPT_ROWS ||
      cellCount(band) <= Math.max(SMALL.cells, SMALL.perLine * (band.rows + band.columns))
    ) {
      const table = new PatchTable(this.recipe, this.reader, this.band, this.side, patch);
      return table.traceBack(patch.bottom, patch.right, this.path);
    }
    const height = Math.ceil(band.rows / KEPT_ROWS);
    const slices: (Patch & { last: Line })[] = [];
    for (let top = patch.top, { above } = patch; top <= patch.bottom; top += height) {
      const bottom = Math.min(top + height - 1, patch.bottom);
      const right = Math.min(patch.right, this.band.to[bottom] - 1);
      const slice = { top, bottom, right, above, left: Math.max(patch.left, this.band.from[top]) };
      above = this.sweeper.lastRow(slice);
      slices.push({ ...slice, last: above });
    }
    let cell: [number, number] | undefined = [patch.bottom, patch.right];
    for (const slice of slices.reverse()) {
      cell =
        cell &&
        this.trace(this.narrow({ ...slice, right: cell[1] }, valueAt(slice.last, 0, cell[1])));
    }
    return cell;
  }

  /** Drops the columns on the left that the last cell's total does not need. */
  private narrow(patch: Patch, total: number): Patch {
    for (
      let width = 2 * (patch.bottom + 1 - patch.top);
      patch.right - width > patch.left;
      width *= 2
    ) {
      const narrower = {
        ...patch,
        left: Math.min(patch.right - width, this.band.to[patch.top] - 1),
      };
      if (valueAt(this.sweeper.lastRow(narrower), 0, patch.right) === total) return narrower;
    }
    return patch;
  }
}

/** The recipe with one more value, `where`: `row * columns + column` of the cell that `best` came from. */
function locating(recipe: GridRecipe): GridRecipe {
  const extended = (rule: Rule, where: Parameters<typeof record>[0]) =>
    record((x, inputs) => ({
      ...replay<Symbolic>(rule, x, (name) => inputs[name]),
      ...where(x, inputs),
    }));
  const ways = recipe.end === 'lastRow' ? ['left'] : ['left', 'up', 'diagonal'];
  const cell = extended(recipe.cell, (x, inputs) => {
    const { best } = replay<Symbolic>(recipe.cell, x, (name) => inputs[name]);
    const here = x.add(x.mul(inputs.i, inputs.columns), inputs.j);
    return {
      where: ways.reduce(
        (where, way) =>
          x.select(x.less(best, inputs[`${way}_best`]), where, inputs[`${way}_where`]),
        here,
      ),
    };
  });
  const border = (rule: Rule) => extended(rule, () => ({ where: 0 }));
  return { ...recipe, cell, top: border(recipe.top), side: border(recipe.side) };
}

export function gridPath(recipe: GridRecipe, a: Samples, b: Samples, band: Band): Path {
  const { rows, columns } = band;
  let end = rows * columns - 1;
  if (recipe.end !== 'corner') {
    const locator = new GridTracer(locating(recipe), a, b, band);
    end = locator.sweeper
      .lastRow(locator.upTo(rows - 1, columns - 1))
      .values.at(-1)!
      .at(-1)!;
  }
  const tracer = new GridTracer(recipe, a, b, band);
  tracer.trace(tracer.upTo(Math.floor(end / columns), end % columns));
  return tracer.path;
}
