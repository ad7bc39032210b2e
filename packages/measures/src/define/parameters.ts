import { describe, InputError } from '@tswarp/core';

export type Parameters = Record<string, number | boolean | string>;

/** The values that a parameter may take. */
export interface Range {
  /** Completes "it must be …". */
  readonly text: string;
  holds(value: never): boolean;
}

const finite = (text: string, holds: (value: number) => boolean): Range => ({
  text,
  holds: (value: number) => Number.isFinite(value) && holds(value),
});

const anyNumber = /* @__PURE__ */ finite('a finite number', () => true);

export const atLeast = (least: number) =>
  finite(`a number of at least ${least}`, (value) => value >= least);

/** Fills in the defaults, and checks each value against its default's type and its range. */
export function settleParameters<P extends Parameters>(
  id: string,
  defaults: P,
  ranges: { [Name in keyof P]?: Range },
  given: Partial<P>,
): P {
  const settled = { ...defaults };
  for (const name in defaults) {
    const value = given[name];
    if (value === undefined) continue;
    const type = typeof defaults[name];
    const range = ranges[name] ?? (type === 'number' ? anyNumber : undefined);
    if (typeof value !== type || range?.holds(value as never) === false) {
      const wanted = range?.text ?? (type === 'boolean' ? 'true or false' : 'text');
      throw new InputError(`${name} of ${id} must be ${wanted}, not ${describe(value)}`);
    }
    settled[name] = value as P[typeof name];
  }
  return settled;
}

export const above = (least: number) => finite(`a number above ${least}`, (value) => value > least);

export const between = (least: number, most: number) =>
  finite(`a number from ${least} to ${most}`, (value) => value >= least && value <= most);

export const wholeBetween = (least: number, most: number) =>
  finite(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && value >= least && value <= most,
  );

export const oneOf = (...choices: string[]): Range => ({
  text: choices.map((choice) => `"${choice}"`).join(' or '),
  holds: (value: string) => choices.includes(value),
});
