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

export interface Range {
  readonly start: number;
  readonly end: number;
}

export function range(text: string): Range {
  const [, start, end] = /^(\d+):(\d+)$/.exec(text)?.map(Number) ?? [];
  if (start < end) return { start, end };
  throw new InvalidArgumentError('Expected START:END with START below END, such as 100:160.');
}
