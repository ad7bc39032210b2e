import type { Access, Column, Jobs, Memory } from '@tswarp/core';

/** Columns are plain arrays, which the garbage collector frees. */
export const memory: Memory = {
  column: (length) => ({ storage: new Float64Array(length), offset: 0, length }),
  upload: (values) => ({ storage: Float64Array.from(values), offset: 0, length: values.length }),
  jobs: (positions) => ({ ...memory.upload(positions), holds: 'positions' }),
  scope: () => () => {},
};

/** The values of a column, or the positions of a list of jobs; writing to them changes it. */
export function view({ storage, offset, length }: Column | Jobs): Float64Array {
  return (storage as Float64Array).subarray(offset, offset + length);
}

/** The index that a job starts from, at step 0 and row 0. */
export function firstIndex({ column, by, shift, starts }: Access, job: number, position: number) {
  const own = by === 'sample' || by === 'position' ? position : by === 'job' ? job : 0;
  const base = starts ? (starts.storage as Float64Array)[starts.offset + job] : own;
  return column.offset + shift + base;
}

export function write(access: Access, job: number, position: number, step: number, value: number) {
  (access.column.storage as Float64Array)[firstIndex(access, job, position) + step] = value;
}
