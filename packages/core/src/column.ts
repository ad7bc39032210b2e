/** A run of values in a backend's memory, which may be on a device. */
export interface Column {
  /** The backend's own handle. */
  readonly storage: unknown;
  /** Where the run starts in `storage`, in values. */
  readonly offset: number;
  readonly length: number;
}

/** A list of positions in a backend's memory. A schedule does the same work at each. */
export interface Jobs extends Column {
  readonly holds: 'positions';
}

export function slice<Run extends Column>(run: Run, start: number, end = run.length): Run {
  return { ...run, offset: run.offset + start, length: Math.min(end, run.length) - start };
}

/**
 * Which value of a column a job reads or writes. Job number `job` is at `position`, and
 * `step` counts along it; in a grid, `step` is the grid's column.
 */
export interface Access {
  readonly column: Column;
  /**
   * The index is `position + step` for `sample`, `step - row` for `diagonal`, and otherwise the
   * counter of that name.
   */
  readonly by: 'sample' | 'position' | 'job' | 'step' | 'row' | 'diagonal';
  /** A second list of positions, one for each job: it stands in for `position`, or adds to `row`. */
  readonly starts?: Jobs;
  /** Added to the index; it may be negative. */
  readonly shift: number;
}

/** What an input of a rule stands for. A number is the same everywhere, and needs no new kernel. */
export type Operand = Access | number;

export type Operands = Readonly<Record<string, Operand>>;

export const bySample = (column: Column, shift = 0): Access => ({ column, by: 'sample', shift });
export const byPosition = (column: Column, shift = 0): Access => ({
  column,
  by: 'position',
  shift,
});
export const byJob = (column: Column, shift = 0): Access => ({ column, by: 'job', shift });
export const byStep = (column: Column, shift = 0): Access => ({ column, by: 'step', shift });
export const byRow = (column: Column, shift = 0): Access => ({ column, by: 'row', shift });

export function eachBySample(columns: Readonly<Record<string, Column>>): Record<string, Access> {
  const accesses: Record<string, Access> = {};
  for (const name in columns) accesses[name] = bySample(columns[name]);
  return accesses;
}
