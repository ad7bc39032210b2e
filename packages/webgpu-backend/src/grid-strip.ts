// The WGSL for one strip of a grid. `cell7_v` is the value `v` of its row 7 in the latest column.
import type { Rule } from '@tswarp/core';
import { BLOCK, type Layout } from './grid-layout.js';
import { lines, when } from './kernel.js';
import type { Bound } from './operands.js';
import { printRule } from './print.js';
import { evenParts, range } from './sizes.js';

/** Rows outside the band are skipped in groups: a branch for each would stall some compilers. */
const SKIPPED_TOGETHER = 8;

/** The place in scratch memory of one plane's numbers for a block of columns. */
export const slot = ({ planes }: Layout, plane: string, block = 'block'): string =>
  `scratch[home + (${block}) * PITCH + ${planes.indexOf(plane)} * ABREAST]`;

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

  function printCell(row: number, column: string, isMasked: boolean): string {
    const input = (name: string) => {
      if (byRow.includes(name)) return `row${row}_${name}`;
      if (byColumn.includes(name)) return `point_${name}[${column}]`;
      const [, neighbour, value] = /^(diagonal|up|left)_(.*)/.exec(name) ?? [];
      if (!values.includes(value)) return bound.read(name);
      if (neighbour === 'diagonal') return name;
      if (neighbour === 'left') return `cell${row}_${value}`;
      return row === 0 ? `edge_${value}[${column}]` : `cell${row - 1}_${value}`;
    };
    const masked = (result: string) =>
      isMasked ? `select(INFINITY, ${result}, (inBand & ${2 ** row}u) != 0)` : result;
    // With the left neighbour last, DTW runs a quarter faster on an H100.
    const isLeft = (name: string) => name.startsWith('left_');
    const body = printRule(
      cell,
      input,
      (results) => advance(row, (v) => masked(results[v])),
      isLeft,
    );
    if (!layout.readsDiagonals) return body;
    return `{\nlet row = firstRow + ${row};\nlet step = BLOCK * block + ${column};\n${body}\n}`;
  }

  const advance = (row: number, result: (v: string) => string) =>
    each((v) => `diagonal_${v} = cell${row}_${v};\ncell${row}_${v} = ${result(v)};`);

  const printColumn = (column: string, cells: string) => `
    ${cells}
    ${each((v) => `diagonal_${v} = edge_${v}[${column}];`)}
    ${each((v) => `bottom_${v}[${column}] = cell${height - 1}_${v};`)}`;

  const plainColumns = lines(range(BLOCK).map(String), (column) =>
    printColumn(
      column,
      lines(rows, (row) => printCell(row, column, false)),
    ),
  );

  const maskedCells = lines(
    [...evenParts(height, SKIPPED_TOGETHER)],
    ([first, end]) => `
    if ((inBand & ${2 ** end - 2 ** first}u) != 0) {
      ${lines(rows.slice(first, end), (row) => printCell(row, 'i', true))}
    } else {
      ${lines(rows.slice(first, end), (row) => advance(row, () => 'INFINITY'))}
    }`,
  );

  const maskedColumns = `
    let masks = rowsAbove(task.columnTo, block, firstRow) & ~rowsAbove(task.columnFrom, block, firstRow);
    for (var i = 0u; i < BLOCK; i++) {
      let inBand = masks[i];
      ${printColumn('i', maskedCells)}
      if (lastRow < HEIGHT - 1) {
        ${each((v) => `var last_${v} = cell0_${v};`)}
        ${lines(rows.slice(1, -1), (row) =>
          each((v) => `last_${v} = select(last_${v}, cell${row}_${v}, lastRow == ${row});`),
        )}
        ${each((v) => `bottom_${v}[i] = last_${v};`)}
      }
    }`;

  // A lone thread fetches a block ahead, to hide the wait. In a wavefront it would not be ready.
  const isEarly = lanes === 1;
  const fetch = (plane: string) =>
    isEarly
      ? `let ${plane} = next_${plane};\nnext_${plane} = ${slot(layout, plane, 'block + 1')};`
      : `let ${plane} = ${slot(layout, plane)};`;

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
      for (; block < stop; block++) {
        ${lines(planes, fetch)}
        ${each((v) => `var bottom_${v}: vec4f;`)}
        if (block >= plainStart && block < plainEnd) {
          ${plainColumns}
        } else {
          ${maskedColumns}
        }
        ${each((v) => `${slot(layout, `edge_${v}`)} = bottom_${v};`)}
        ${when(abandons, `least = min(least, smallest(bottom_${values[0]}${when(hasToll, ' + owed')}));`)}
      }`,
  };
}
