import type { Access, Jobs, Operand, Operands, Rule } from '@tswarp/core';
import { ACCESS_EFFORT, finite, lines } from './kernel.js';
import { operationCount } from './print.js';

/** Kernels name their counters as `Access` does. */
function counter(field: string, { by, starts }: Access): string {
  const position = starts ? `${field}_start` : 'position';
  if (by === 'diagonal') return 'step - row';
  if (by === 'row') return starts ? `${position} + row` : by;
  return by === 'sample' ? `${position} + step` : by === 'position' ? position : by;
}

const isSteady = (operand: Operand) =>
  typeof operand === 'number' || operand.by === 'job' || operand.by === 'position';

interface Connections {
  jobs: Jobs;
  rules: Rule[];
  operands: Operands;
  into: Readonly<Record<string, Access>>;
  /** Operands that the kernel reads itself. */
  own?: Operands;
  limit?: Operand;
}

/** Turns a task's jobs, operands and targets into a kernel's parameters and the WGSL to use them. */
export function bindOperands({ jobs, rules, into, limit, own = {}, ...task }: Connections) {
  const operands = { ...task.operands, ...own };
  const names = [...rules.flatMap((rule) => rule.inputs), ...Object.keys(own)];
  const used = new Set(names.filter((name) => name in operands));
  // The prefixes keep a rule's names apart from the kernel's own and from WGSL's.
  const sources = [...used].map((name): [string, Operand] => [`in_${name}`, operands[name]]);
  if (limit !== undefined) sources.push(['limit', limit]);
  const targets = Object.keys(into).map((name): [string, Operand] => [`out_${name}`, into[name]]);

  const integers: Record<string, number> = { positions: jobs.offset, jobs: jobs.length };
  const floats: Record<string, number> = {};
  const kinds = [...sources, ...targets].map(([field, operand]) => {
    if (typeof operand === 'number') floats[field] = finite(operand);
    else integers[field] = operand.column.offset + operand.shift;
    if (typeof operand === 'number') return 'number';
    if (operand.starts) integers[`${field}_starts`] = operand.starts.offset;
    return operand.by;
  });
  const started = [...sources, ...targets].filter(([field]) => `${field}_starts` in integers);
  const fetch = (field: string, operand: Operand) =>
    typeof operand === 'number'
      ? `task.${field}`
      : `load(task.${field} + ${counter(field, operand)})`;

  return {
    integers,
    floats,
    variant: [...rules.map((rule) => rule.key), ...kinds].join(),
    /** Of one step. */
    effort: rules.reduce((sum, rule) => sum + operationCount(rule), ACCESS_EFFORT * kinds.length),
    /** Given `job`, defines `position`, `limit` and all else that stays the same along a job. */
    startJob: () => `
      let position = arena[task.positions + job];
      ${lines(started, ([field]) => `let ${field}_start = arena[task.${field}_starts + job];`)}
      ${lines(
        sources.filter(([, operand]) => isSteady(operand)),
        ([field, operand]) => `let ${field} = ${fetch(field, operand)};`,
      )}`,
    read: (name: string) =>
      isSteady(operands[name]) ? `in_${name}` : fetch(`in_${name}`, operands[name]),
    /** Where an output goes in the arena. */
    target: (name: string) => `task.out_${name} + ${counter(`out_${name}`, into[name])}`,
  };
}

export type Bound = ReturnType<typeof bindOperands>;

/** The same names, each with a new value. */
export const mapValues = <From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
