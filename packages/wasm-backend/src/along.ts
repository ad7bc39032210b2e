// What the schedules share that take one job at a time, with its steps in the lanes.
import type { Access, Jobs } from '@tswarp/core';
import type { Printer } from './printer.js';
import { type Code, count, get, load, loadInteger, plus, set, times } from './text.js';

export const jobList = (jobs: Jobs) => ({ jobs: 4 * jobs.offset, jobCount: jobs.length });

/** Names outputs as operands, apart from the inputs. */
export const targets = (into: Readonly<Record<string, Access>>): Record<string, Access> =>
  Object.fromEntries(Object.entries(into).map(([name, access]) => [`out_${name}`, access]));

/** Where an operand is for the current `job`, `position` and `step`. */
export function address(p: Printer, name: string): string {
  const { by } = p.frame.operands[name] as Access;
  const base = `base_${name}`;
  if (by === 'job') return plus(base, times('job', p.lanes.bytes));
  if (by === 'position') return plus(base, 'position');
  return plus(base, by === 'sample' ? plus('position', 'step') : 'step');
}

function moves(p: Printer, name: string): boolean {
  const operand = p.frame.operands[name];
  return typeof operand === 'object' && (operand.by === 'sample' || operand.by === 'step');
}

export function operand(p: Printer, name: string): string {
  return moves(p, name) ? load(address(p, name)) : get(`in_${name}`);
}

/** Runs the body for each job, once the named operands that stay fixed along it are loaded. */
export function eachJob(p: Printer, names: readonly string[], body: Code): string {
  return count('job', 0, 'jobCount', 1, [
    set('position', times(loadInteger(plus('jobs', times('job', 4))), p.lanes.bytes)),
    names
      .filter((name) => typeof p.frame.operands[name] === 'object' && !moves(p, name))
      .map((name) => p.set(`in_${name}`, p.splat(address(p, name)))),
    body,
  ]);
}
