// How a grid is cut up. A thread holds a strip of rows in registers and sweeps it along the
// columns; only the strip's last row goes through scratch memory, to the strip below.
import { type Access, type Band, type GridTask, transposeBand } from '@tswarp/core';
import { ACCESS_EFFORT } from './kernel.js';
import { operationCount } from './print.js';
import { powerOfTwoAbove, powerOfTwoBelow } from './sizes.js';

export const THREADS = 64;
/** The columns in one turn of the inner loop, which scratch memory holds as a `vec4f`. */
export const BLOCK = 4;
/** Each lane of a wavefront stays this many blocks behind the one above it. */
export const LAG = 2;
/** With 32 rows, a narrow band is slower on an H200, and a wide one no faster. */
const TALLEST = 28;

export interface Layout {
  /** The threads that share a job: one, or a whole workgroup as a wavefront of strips. */
  lanes: number;
  /** The rows of a strip; at most 32, the bits of a mask. */
  height: number;
  /** The names of a cell's values. */
  values: string[];
  /** The inputs of the cell that are operands by row, and those that are outputs of the point. */
  byRow: string[];
  byColumn: string[];
  readsDiagonals: boolean;
  /** Whether jobs stop at their limit, and whether the tolls still to be paid count towards it. */
  abandons: boolean;
  hasToll: boolean;
  /** Whether each column's point needs the one before. */
  isChained: boolean;
  /** Whether each strip works out only the points that it adds, so that scratch memory is a ring. */
  isRolling: boolean;
  /** What scratch memory holds for each column of a job. */
  planes: string[];
  /** Of one column of one strip. */
  effort: number;
}

export function layOut({ cell, point, operands, limit }: GridTask, lanes: number): Layout {
  const values = Object.keys(cell.outputs);
  const readBy = (by: string) =>
    cell.inputs.filter((name) => (operands[name] as Access | undefined)?.by === by);
  const [byRow, readsDiagonals] = [readBy('row'), readBy('diagonal').length > 0];
  const byColumn = cell.inputs.filter((name) => name in point.outputs && !(name in operands));
  const abandons = limit !== undefined;
  const hasToll = abandons && 'toll' in point.outputs;
  const isChained = point.inputs.some((name) => !(name in operands));
  const isRolling = lanes === 1 && !hasToll && !isChained;
  const planes = [
    ...values.map((name) => `edge_${name}`),
    ...byColumn.map((name) => `point_${name}`),
    ...(hasToll ? ['owed'] : []),
  ];
  // Registers bound a strip's height, and so does the time to compile it.
  const operations = Math.max(1, operationCount(cell));
  const tallest = Math.min(64 / (values.length + byRow.length), 320 / operations);
  const height = Math.min(lanes === 1 ? TALLEST : 16, powerOfTwoBelow(Math.max(2, tallest)));
  const effort = height * operations + ACCESS_EFFORT * (planes.length + values.length);
  return {
    lanes,
    height,
    values,
    byRow,
    byColumn,
    readsDiagonals,
    abandons,
    hasToll,
    isChained,
    isRolling,
    planes,
    effort,
  };
}

/** For each pass of a job's lanes over as many strips, the columns that it takes, in turn. */
export function passLengths({ rows, from, to }: Band, { lanes, height }: Layout): number[] {
  const lengths = [];
  for (let first = 0; first < rows; first += lanes * height) {
    const end = Math.min(rows, first + lanes * height);
    lengths.push(to[end - 1] - from[first] + BLOCK * LAG * (Math.ceil((end - first) / height) - 1));
  }
  return lengths;
}

/** The blocks that scratch memory holds for a job. A ring's are a power of two. */
export function keptBlocks(band: Band, layout: Layout): number {
  const all = Math.ceil(band.columns / BLOCK);
  if (!layout.isRolling) return all;
  // A strip may begin and end within a block, and reads its corner from the one before.
  const widest = passLengths(band, layout).reduce((a, b) => Math.max(a, b));
  return Math.min(all, powerOfTwoAbove(widest / BLOCK + 3));
}

/** The band by rows and by columns in one table, and where each part of it starts. */
export function bandTable(band: Band) {
  const turned = transposeBand(band);
  const parts = {
    rowFrom: band.from,
    rowTo: band.to,
    columnFrom: turned.from,
    columnTo: turned.to,
  };
  const words = new Uint32Array(2 * (band.rows + band.columns) + 4 * BLOCK);
  const starts: Record<string, number> = {};
  let start = 0;
  for (const [name, part] of Object.entries(parts)) {
    words.set(part, (starts[name] = start));
    // Zeros fill the last block with columns that hold no rows.
    start += part.length + BLOCK;
  }
  return { words, starts };
}
