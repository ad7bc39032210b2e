// How a grid is cut up. A thread holds a strip of rows in registers and sweeps it along the
// columns; only the strip's last row goes through scratch memory, to the strip below.
import { type Access, type Band, type GridTask, transposeBand } from '@tswarp/core';
import { ACCESS_EFFORT } from './kernel.js';
import { operationCount } from './print.js';
import { clamp, powerOfTwoBelow } from './sizes.js';

export const THREADS = 64;
/** The columns in one turn of the inner loop, which scratch memory holds as a `vec4f`. */
export const BLOCK = 4;
/** Each lane of a wavefront stays this many blocks behind the one above it. */
export const LAG = 2;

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
  const planes = [
    ...values.map((name) => `edge_${name}`),
    ...byColumn.map((name) => `point_${name}`),
    ...(hasToll ? ['owed'] : []),
  ];
  // Registers bound a strip's height, and so does the time to compile it.
  const operations = Math.max(1, operationCount(cell));
  const tallest = Math.min(64 / (values.length + byRow.length), 320 / operations);
  const height = powerOfTwoBelow(clamp(tallest, 2, lanes === 1 ? 32 : 16));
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
