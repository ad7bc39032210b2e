// What the schedules share that take one job at a time, with its steps in the lanes.
import type { Access, Jobs, MapTask, Operand } from '@tswarp/core';
import type { Printer } from './printer.js';
import {
  advance,
  atMost,
  type Code,
  count,
  get,
  load,
  loadInteger,
  loopWhile,
  minus,
  plus,
  set,
  times,
} from './text.js';

export const jobList = (jobs: Jobs) => ({ jobs: 4 * jobs.offset, jobCount: jobs.length });

/** The operands that a task's rule reads, and its targets, named `out_…`. */
export function withTargets({ rule, operands, into }: MapTask): Record<string, Operand> {
  const all: Record<string, Operand> = {};
  for (const name of rule.inputs) all[name] = operands[name];
  for (const name in into) all[`out_${name}`] = into[name];
  return all;
}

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

/**
 * Runs the body for each whole vector from `step` up to `end`. A last, partial one needs its own
 * copy of the body: a branch in this loop would make the engine spill every value.
 */
export function wholeVectors(end: string, body: Code): string {
  return loopWhile(atMost('step', minus(end, 16)), [body, advance('step', 16)]);
}
