// The work that a backend can be given: one task type for each schedule.
// Within a task, no job reads a value that another job or step writes.
// A device without infinities may stand 1e30 in for Infinity, in constants, operands and results.
import type { Band } from './band.js';
import type { Access, Column, Jobs, Operand, Operands } from './column.js';
import type { Rule } from './rule.js';

/** What `tile` writes for NaN, infinity, and any place outside the stream. */
export const GAP = 2 ** 52;
/** `tile` keeps other magnitudes at or below this, so that float32 can sum their squares. */
export const CEILING = 2 ** 40;
/** It keeps them at or above this too, unless the sample equals the anchor. */
export const FLOOR = 2 ** -60;

/**
 * Cuts a float64 stream into overlapping tiles, each measured from one of its own samples. The
 * subtraction comes before any narrowing, so no offset or distant spike costs precision:
 *
 *     into[t * pitch + i] = (samples[t * stride + i] - samples[t * stride + anchor]) * factor
 *
 * for `i < pitch`, within `GAP`, `CEILING` and `FLOOR`. Every anchor is inside `samples`; if it is
 * a gap, so is its whole tile.
 */
export interface TileTask {
  samples: Float64Array;
  tiles: number;
  stride: number;
  /** A multiple of 4. */
  pitch: number;

  anchor: number;
  /** A power of two. */
  factor: number;
  into: Column;
}

/** How many roundings a term of `scan` may pass through on its way into a window's sum. */
export const scanRoundings = (length: number): number => 80 + length / 64;

/**
 * Window sums. For `k < count <= length`, sums each output of the rule over the steps
 * `[k, k + length)` and writes it to `into[position + k]`. Sums run outwards from step
 * `length - 1`, so that no term from outside a window ever touches it.
 */
export interface ScanTask {
  jobs: Jobs;
  length: number;
  count: number;
  rule: Rule;
  operands: Operands;
  into: Readonly<Record<string, Column>>;
}

/**
 * Cuts a column into cells of `size` values, and combines each output of the rule over each cell.
 * The rule's one input is a value.
 */
export interface PoolTask {
  /** Its length is a multiple of `4 * size`. */
  values: Column;
  /** A power of two. */
  size: number;
  rule: Rule;
  combine: Readonly<Record<string, Combine>>;
  /** One result for each cell. */
  into: Readonly<Record<string, Column>>;
}

/** Writes each output of the rule at every step. A step may overwrite what it alone has read. */
export interface MapTask {
  jobs: Jobs;
  steps: number;
  rule: Rule;
  operands: Operands;
  /** By `sample`; where there is one step, by `job` too. */
  into: Readonly<Record<string, Access>>;
}

export type Combine = 'sum' | 'min' | 'max';

/** Combines each output of the rule over the steps, in any order. */
export interface FoldTask {
  jobs: Jobs;
  steps: number;
  rule: Rule;
  operands: Operands;
  combine: Readonly<Record<string, Combine>>;
  /** By `job` or `position`. */
  into: Readonly<Record<string, Access>>;
  /** For a rule whose one output is never negative: a job may stop once its sum is past this. */
  limit?: Operand;
}

/**
 * A banded dynamic programme for each job. A cell holds one value for each output of `cell`;
 * outside the band, each is Infinity. Below, `v` stands for the name of such a value.
 */
export interface GridTask {
  jobs: Jobs;
  band: Band;
  /**
   * Runs once for each column, left to right, on operands. Its output `top_v` is the border above
   * row 0, and it may read `left_v`, the border one column earlier. `cell` may read its other
   * outputs by name. One named `toll` is the least that any path pays in this column.
   */
  point: Rule;
  /** Reads `diagonal_v`, `up_v`, `left_v`, outputs of `point`, and operands not by `step` or `sample`. */
  cell: Rule;
  operands: Operands;
  /** The border left of column 0, for each `v`: the corner, then one value a row, by `row`. */
  side: Readonly<Record<string, Access>>;
  /** The last `ends` cells of the last row, all in the band, are written as steps 0, 1, …. */
  ends: number;
  /** By `sample`; where there is one end, by `job` too. A value without a target is dropped. */
  into: Readonly<Record<string, Access>>;
  /**
   * For a cell of one value that never falls along a path, and a side that is infinite below the
   * corner: a result above the limit may be reported as any value above it.
   */
  limit?: Operand;
}

/**
 * A dynamic programme whose cells depend on earlier rows alone, so that a row's cells are
 * independent. A cell holds one value for each output of `cell`. Operands are by anything but
 * `diagonal`.
 */
export interface GlideTask {
  jobs: Jobs;
  rows: number;
  columns: number;
  /** Gives the cells of row 0. */
  first: Rule;
  /** Reads the value `v` of the cell `k` rows up and `l` columns left as `back<k>_<l>_v`. */
  cell: Rule;
  /** The values of cells outside the grid. */
  outside: Readonly<Record<string, number>>;
  /**
   * Whether every step moves right, and a cell that no path from row 0 reaches is as good as one
   * outside. A backend may then skip such cells.
   */
  advances?: boolean;
  /** Runs on each cell of the last row, whose values it reads by name. */
  last: Rule;
  operands: Operands;
  /** By `sample`, for the outputs of `last`. */
  into: Readonly<Record<string, Access>>;
}

/** Takes apart an input of a glide's cell that names an earlier cell. */
export function glideInput(name: string): { up: number; left: number; value: string } | undefined {
  const match = /^back(\d+)_(\d+)_(.*)/.exec(name);
  return match ? { up: Number(match[1]), left: Number(match[2]), value: match[3] } : undefined;
}

/** How far back a glide's cell reads. */
export function glideReach(cell: Rule): { up: number; left: number } {
  const all = cell.inputs.flatMap((name) => glideInput(name) ?? []);
  return {
    up: Math.max(...all.map(({ up }) => up)),
    left: Math.max(...all.map(({ left }) => left)),
  };
}

/**
 * One greedy path from corner to corner, which keeps `-before <= column - row <= after`. It takes
 * the cheapest step: on a tie the diagonal one, then the one down. Its costs are summed.
 */
export interface WalkTask {
  jobs: Jobs;
  rows: number;
  columns: number;
  before: number;
  after: number;
  /** Its one output is the cost of a cell. Operands are by anything but `diagonal`. */
  rule: Rule;
  operands: Operands;
  /** By `job`. */
  into: Access;
}

/** The error of `correlate` is at most this many roundings of the query's Euclidean norm. */
export const correlateRoundings = (span: number): number => 20 * Math.log2(4 * span);

/**
 * Sliding dot products by FFT: `into[position + k]` is the sum over `i` of
 * `query[i] * samples[position + k + i]`, for `k < count`. The `count + query.length - 1` samples
 * of a job have a Euclidean norm of at most 1, so two jobs can share a complex transform.
 */
export interface CorrelateTask {
  jobs: Jobs;
  count: number;
  /** Never changed, so its spectrum may be cached. */
  query: Float64Array;
  samples: Column;
  into: Column;
}

/**
 * Cuts each job's steps into groups, and lists the position of every group in which some
 * `scores[position + step]` is at or below the threshold. Any order will do; near neighbours
 * should stay near.
 */
export interface SelectTask {
  jobs: Jobs;
  /** A multiple of `group`. */
  steps: number;
  /** A power of two. */
  group: number;
  scores: Column;
  threshold: number;
}
