// Parsers of option values. Where the library checks a range, it is not checked here again.
import type { Window } from '@tswarp/core';
import { InvalidArgumentError } from 'commander';

const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

export function number(text: string): number {
  if (DECIMAL.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a number.');
}

const wholeFrom = (least: number) => (text: string) => {
  if (DECIMAL.test(text) && Number.isSafeInteger(+text) && +text >= least) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number, ${least} or more.`);
};

export const whole = wholeFrom(0);
export const count = wholeFrom(1);

export const window = (text: string) => (DECIMAL.test(text) ? Number(text) : (text as Window));

export const numbers = (text: string) => text.split(',').map((each) => number(each.trim()));

/** Splits `NAME=VALUE` at its first equals sign. */
export function assignment(text: string, form: string): [name: string, value: string] {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name) return [name, value];
  throw new InvalidArgumentError(`Expected ${form}.`);
}

export type Parameters = Readonly<Record<string, number | boolean | string>>;

function parameterValue(text: string) {
  if (DECIMAL.test(text)) return Number(text);
  if (/^inf(inity)?$/i.test(text)) return Infinity;
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : text;
}

export function parameter(text: string, earlier: Parameters = {}): Parameters {
  const [name, value] = assignment(text, 'NAME=VALUE, such as alpha=0.05');
  if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`${name} is given twice.`);
  return { ...earlier, [name]: parameterValue(value) };
}

export interface Range {
  readonly start: number;
  readonly end: number;
}

export function range(text: string): Range {
  const [, start, end] = /^(\d+):(\d+)$/.exec(text)?.map(Number) ?? [];
  if (start < end) return { start, end };
  throw new InvalidArgumentError('Expected START:END with START below END, such as 100:160.');
}
