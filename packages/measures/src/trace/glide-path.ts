// A glide's path in linear memory, by kept rows as for a grid. A cell depends on every column that
// a path could have come from, not only on those that its own did, so all of those are computed.
import { glideInput, glideReach, type GlideRecipe } from '@tswarp/core';
import { CellReader, type Path, type Samples } from './cell-reader.js';
import type { Line } from './patch.js';

const KEPT_ROWS = 16;

type Cell = [row: number, column: number];

/** The recipe must carry `start`. `end` is the column of the last row where the path ends. */
export function glidePath(recipe: GlideRecipe, a: Samples, b: Samples, end: number): Path {
  const names = Object.keys(recipe.cell.outputs);
  const reach = glideReach(recipe.cell);
  const [first, reader] = [recipe.first, recipe.cell].map(
    (rule) => new CellReader(recipe, rule, a, b),
  );
  const earlier = recipe.cell.inputs.flatMap((name, slot) => {
    const back = glideInput(name);
    return back ? { ...back, slot, v: names.indexOf(back.value) } : [];
  });
  const outside = Float64Array.from(names, (name) => recipe.outside[name]);
  const path: Path = { cells: [], costs: [] };

  /** `lines` ends with the row above. */
  function moveTo(lines: Line[], i: number, j: number): CellReader {
    for (const { up, left, slot, v } of earlier) {
      const line = lines.at(-up);
      if (line) reader.readFrom(slot, line.values[v], j - left - line.from);
      else reader.readFrom(slot, outside, v, 0);
    }
    return reader.moveTo(i, j);
  }

  /** A line begins with the cells that the first of the next row may read, left of the grid. */
  function row(lines: Line[], i: number, [lastRow, lastColumn]: Cell): Line {
    const from = Math.max(0, lastColumn - reach.left * (lastRow - i));
    const count = lastColumn + 1 - from;
    const values = names.map((_, v) =>
      new Float64Array(reach.left + count).fill(outside[v], 0, reach.left),
    );
    const cells = i === 0 ? first.moveTo(i, from) : moveTo(lines, i, from);
    values.forEach((line, v) => cells.writeTo(v, line, reach.left));
    cells.sweep(count);
    return { from: from - reach.left, values };
  }

  function readBack(lines: Line[], top: number, [i, j]: Cell): Cell {
    const moves = earlier.filter(({ value }) => value === 'start');
    while (i >= Math.max(top, 1)) {
      moveTo(lines, i, j).load();
      // `start` travels with the chosen step, so numbering it reveals the choice.
      moves.forEach(({ slot }, index) => (reader.inputs[slot] = index));
      const outputs = reader.run();
      const { up, left } = moves[outputs[names.indexOf('start')]];
      path.cells.push([i, j]);
      path.costs.push(outputs[0] - reader.inputs[reader.slot(`back${up}_${left}_total`)]);
      lines.length = Math.max(0, lines.length - up);
      [i, j] = [i - up, j - left];
    }
    return [i, j];
  }

  /** Traces from `target` until the path leaves the rows from `top` on. */
  function trace(above: Line[], top: number, target: Cell): Cell {
    const height = Math.ceil((target[0] - top) / KEPT_ROWS);
    const isSmall = height <= 2;
    const slices = [];
    let lines = [...above];
    for (let i = top; i < target[0]; i++) {
      if (!isSmall && (i - top) % height === 0) slices.push({ top: i, above: lines });
      lines = [...(isSmall ? lines : lines.slice(-reach.up)), row(lines, i, target)];
    }
    if (isSmall) return readBack(lines, top, target);
    return slices.reduceRight(
      (cell, slice) => (cell[0] < slice.top ? cell : trace(slice.above, slice.top, cell)),
      target,
    );
  }

  const beginning = trace([], 0, [a[0].length - 1, end]);
  path.cells.push(beginning);
  path.costs.push(
    first
      .moveTo(...beginning)
      .load()
      .run()[0],
  );
  return path;
}
