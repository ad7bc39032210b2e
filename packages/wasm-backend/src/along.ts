// What the schedules share that take one job at a time, with its steps in the lanes.
import type { Access } from '@tswarp/core';
import { accessOf, isFixed, listed, origin, takesSteps } from './operands.js';
import type { Printer } from './printer.js';
import * as t from './text.js';

const hasStarts = (p: Printer, name: string) => (p.frame.operands[name] as Access).starts;

/** Where an operand is for the current job and `step`. */
export function address(p: Printer, name: string): string {
  const by = accessOf(p, name);
  if (by === 'sample' && !hasStarts(p, name))
    return t.plus(`base_${name}`, t.plus('position', 'step'));
  const first = hasStarts(p, name) ? t.get(`origin_${name}`) : origin(p, name);
  return takesSteps(by) ? t.plus(first, 'step') : first;
}

export function operand(p: Printer, name: string): string {
  return takesSteps(accessOf(p, name)) ? t.load(address(p, name)) : t.get(`in_${name}`);
}

/** Given `job`, sets its position, and loads the inputs that stay fixed along it. */
export function startJob(p: Printer): t.Code {
  const names = Object.keys(p.frame.operands);
  return [
    t.assign('position', listed(p, 'jobs', 'job')),
    names
      .filter((name) => hasStarts(p, name))
      .map((name) => t.assign(`origin_${name}`, origin(p, name))),
    names
      .filter((name) => isFixed(accessOf(p, name)) && !name.startsWith('out_'))
      .map((name) => p.set(`in_${name}`, p.splat(address(p, name)))),
  ];
}

export const eachJob = (p: Printer, body: t.Code) =>
  t.count('job', 0, 'jobCount', 1, [startJob(p), body]);

/**
 * Runs the body for each whole vector from `step` up to `end`. A last, partial one needs its own
 * copy of the body: a branch in this loop would make the engine spill every value.
 */
export function wholeVectors(end: string, body: t.Code): string {
  return t.loopWhile(t.atMost('step', t.minus(end, 16)), [body, t.advance('step', 16)]);
}
