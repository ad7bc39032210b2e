// The WGSL for one strip of a grid. `cell7_v` is the value `v` of its row 7 in the latest column.
import type { Rule } from '@tswarp/core';
import { BLOCK, type Layout } from './grid-layout.js';
import { lines, when } from './kernel.js';
import type { Bound } from './operands.js';
import { printRule } from './print.js';
import { evenParts, range } from './sizes.js';

/** At the band's edge, a block is cut into tiles of this many rows. */
const TILE_ROWS = 4;

/** The place in scratch memory of one plane's numbers for a block of columns. */
export const slot = ({ planes, isRolling }: Layout, plane: string, block = 'block'): string =>
  `scratch[home + ((${block})${when(isRolling, ' & task.ring')}) * PITCH + ${planes.indexOf(plane)} * ABREAST]`;

export const STRIP_FUNCTIONS = `
  // One bit for each row of a strip that lies above the row given by a table of columns.
  fn rowsAbove(table: u32, block: u32, firstRow: u32) -> vec4u {
    let at = table + BLOCK * block;
    let rows = vec4u(arena[at], arena[at + 1], arena[at + 2], arena[at + 3]);
    let count = max(rows, vec4u(firstRow)) - firstRow;
    return select(~vec4u(), (vec4u(1) << count) - 1, count < vec4u(32));
  }
  fn smallest(four: vec4f) -> f32 { return min(min(four.x, four.y), min(four.z, four.w)); }`;

export function stripPrinter(cell: Rule, layout: Layout, bound: Bound) {
  const { lanes, height, values, byRow, byColumn, planes, abandons, hasToll } = layout;
  const rows = range(height);
  const each = (line: (name: string) => string) => lines(values, line);

  function printCell(row: number, column: string, first: number, isMasked: boolean): string {
    const input = (name: string) => {
      if (byRow.includes(name)) return `row${row}_${name}`;
      if (byColumn.includes(name)) return `point_${name}[${column}]`;
      const [, neighbour, value] = /^(diagonal|up|left)_(.*)/.exec(name) ?? [];
      if (!values.includes(value)) return bound.read(name);
      if (neighbour === 'diagonal') return name;
      if (neighbour === 'left') return `cell${row}_${value}`;
      return row === first ? `above_${value}[${column}]` : `cell${row - 1}_${value}`;
    };
    const masked = (result: string) =>
      isMasked ? `select(INFINITY, ${result}, (masks[${column}] & ${2 ** row}u) != 0)` : result;
    const advance = (results: Record<string, string>) =>
      each((v) => `diagonal_${v} = cell${row}_${v};\ncell${row}_${v} = ${masked(results[v])};`);
    const body = printRule(cell, input, advance);
    if (!layout.readsDiagonals) return body;
    return `{\nlet row = firstRow + ${row};\nlet step = BLOCK * block + ${column};\n${body}\n}`;
  }

  /** Its last row takes the place of the one above. */
  function printColumn(tile: number[], column: string, isMasked: boolean): string {
    const lastOfShortStrip = `
      if (lastRow < ${tile.at(-1)}) {
        ${each((v) => `var last_${v} = cell${tile[0]}_${v};`)}
        ${lines(tile.slice(1, -1), (row) =>
          each((v) => `last_${v} = select(last_${v}, cell${row}_${v}, lastRow == ${row});`),
        )}
        ${each((v) => `above_${v}[${column}] = last_${v};`)}
      }`;
    return `
      ${lines(tile, (row) => printCell(row, column, tile[0], isMasked))}
      ${each((v) => `diagonal_${v} = above_${v}[${column}];`)}
      ${each((v) => `above_${v}[${column}] = cell${tile.at(-1)}_${v};`)}
      ${when(isMasked, lastOfShortStrip)}`;
  }

  const plainColumns = (tile: number[]) =>
    lines(range(BLOCK), (column) => printColumn(tile, String(column), false));

  /** Only a tile that the edge crosses pays for masks. */
  function printTile([first, end]: number[]): string {
    const [tile, bits] = [rows.slice(first, end), `${2 ** end - 2 ** first}u`];
    return `{
      ${each((v) => `let corner_${v} = cell${end - 1}_${v};`)}
      if ((inEvery & ${bits}) == ${bits}) {
        ${plainColumns(tile)}
      } else if ((inSome & ${bits}) != 0) {
        for (var i = 0u; i < BLOCK; i++) {
          ${printColumn(tile, 'i', true)}
        }
      } else if (lastRow >= ${first}) {
        ${lines(tile, (row) => each((v) => `cell${row}_${v} = INFINITY;`))}
        ${each((v) => `above_${v} = vec4f(INFINITY);`)}
      }
      ${each((v) => `diagonal_${v} = corner_${v};`)}
    }`;
  }

  const tiles = `
    let masks = rowsAbove(task.columnTo, block, firstRow) & ~rowsAbove(task.columnFrom, block, firstRow);
    let inEvery = masks.x & masks.y & masks.z & masks.w;
    let inSome = masks.x | masks.y | masks.z | masks.w;
    ${lines([...evenParts(height, TILE_ROWS)], printTile)}
    ${each((v) => `diagonal_${v} = edge_${v}.w;`)}`;

  // A lone thread fetches a block ahead, to hide the wait. In a wavefront it would not be ready.
  const isEarly = lanes === 1;
  const fetch = (plane: string) =>
    isEarly
      ? `let ${plane} = next_${plane};\nnext_${plane} = ${slot(layout, plane, 'block + 1')};`
      : `let ${plane} = ${slot(layout, plane)};`;
  const printBlock = (cells: string) => `
    ${lines(planes, fetch)}
    ${each((v) => `var above_${v} = edge_${v};`)}
    ${cells}
    ${each((v) => `${slot(layout, `edge_${v}`)} = above_${v};`)}
    ${when(abandons, `least = min(least, smallest(above_${values[0]}${when(hasToll, ' + owed')}));`)}
    block++;`;

  return {
    /** Given `firstRow`, sets up the registers. Rows past the grid's last repeat it, unused. */
    start: `
      let lastRow = min(HEIGHT, task.rows - firstRow) - 1;
      let start = arena[task.rowFrom + firstRow] / BLOCK;
      let end = (arena[task.rowTo + firstRow + lastRow] + BLOCK - 1) / BLOCK;
      // Between these, every cell is in the band. The results of a short strip need the masks too.
      let plainStart = (arena[task.rowFrom + firstRow + lastRow] + BLOCK - 1) / BLOCK;
      let plainEnd = min(arena[task.rowTo + firstRow], select(task.columns, task.firstEnd, lastRow < HEIGHT - 1)) / BLOCK;
      // Unless the strip above passed there, the block before the first holds an older row.
      let hasCorner = start > 0 && (firstRow == 0 || start > arena[task.rowFrom + firstRow - 1] / BLOCK);
      var block = start;
      var row = firstRow;
      ${when(abandons, 'var least = INFINITY;')}
      ${each((v) => `var diagonal_${v} = select(INFINITY, ${bound.read(`side_${v}`)}, start == 0);`)}
      ${lines(
        rows,
        (row) => `
          row = firstRow + min(${row}, lastRow);
          ${lines(byRow, (name) => `let row${row}_${name} = ${bound.read(name)};`)}
          ${each((v) => `var cell${row}_${v} = INFINITY;`)}`,
      )}
      if (start == 0) {
        ${lines(
          rows,
          (row) => `
          row = firstRow + min(${row}, lastRow) + 1;
          ${each((v) => `cell${row}_${v} = ${bound.read(`side_${v}`)};`)}`,
        )}
      }`,
    /** Goes on to the block `stop`. */
    sweep: `
      if (block == start && hasCorner) {
        ${each((v) => `diagonal_${v} = ${slot(layout, `edge_${v}`, 'start - 1')}.w;`)}
      }
      ${when(
        isEarly,
        lines(planes, (plane) => `var next_${plane} = ${slot(layout, plane)};`),
      )}
      while (block < stop) {
        if (block >= plainStart && block < plainEnd) {
          // Sharing a loop with the tiles, these run a quarter slower on an H200.
          while (block < min(stop, plainEnd)) {
            ${printBlock(plainColumns(rows))}
          }
        } else {
          ${printBlock(tiles)}
        }
      }`,
  };
}
