// Finding a job's operands in memory.
import type { Access } from '@tswarp/core';
import type { Printer } from './printer.js';
import * as t from './text.js';

/** Undefined for a number, and for a name that is no operand. */
export const accessOf = (p: Printer, name: string): Access['by'] | undefined =>
  (p.frame.operands[name] as Access | undefined)?.by;

export const isFixed = (by?: string) => by === 'job' || by === 'position';
export const takesSteps = (by?: string) => by === 'sample' || by === 'step';

/** Entry `job` of a list of positions, in bytes. */
export const listed = (p: Printer, list: string, job: string) =>
  t.times(t.loadInteger(t.plus(list, t.times(job, 4))), p.lanes.bytes);

/** An operand's address at step 0 and row 0, for the job whose number and position are in locals. */
export function origin(p: Printer, name: string, job = 'job', position = 'position'): string {
  const { by, starts } = p.frame.operands[name] as Access;
  const base = `base_${name}`;
  if (starts) return t.plus(base, listed(p, `starts_${name}`, job));
  if (by === 'job') return t.plus(base, t.times(job, p.lanes.bytes));
  return by === 'sample' || by === 'position' ? t.plus(base, position) : t.get(base);
}

/** With one job a lane: the locals that name the job of each. Spare lanes repeat the last job. */
export const takeJobs = (p: Printer): t.Code =>
  p.lanes.each.map((lane) => [
    t.assign(`job${lane}`, t.least(t.plus('job', lane), t.minus('jobCount', 1))),
    t.assign(`position${lane}`, listed(p, 'jobs', `job${lane}`)),
  ]);

export const laneOrigin = (p: Printer, name: string, lane: number) =>
  origin(p, name, `job${lane}`, `position${lane}`);

/** With one job a lane: an operand's values this many bytes from its origin. */
export function laneOperand(p: Printer, name: string, bytes: string | number): string {
  const access = p.frame.operands[name];
  if (typeof access === 'number') return t.get(`in_${name}`);
  const isShared = !access.starts && access.by !== 'sample' && !isFixed(access.by);
  if (isShared) return p.splat(t.plus(`base_${name}`, bytes));
  return p.gather((lane) => t.plus(laneOrigin(p, name, lane), bytes));
}
