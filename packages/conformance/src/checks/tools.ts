import type { Access, Column, Session } from '@tswarp/core';
import type { Random } from '../random.js';

/** By title: each tries one random task, and throws if the session gets it wrong. */
export type Checks = Record<string, (session: Session, random: Random) => Promise<void>>;

export const range = (length: number) => Array.from({ length }, (_, i) => i);

export const sum = (values: Iterable<number>) => [...values].reduce((a, b) => a + b, 0);

/** Small whole numbers are exact in every precision, so results can be compared exactly. */
export const digits = (random: Random, length: number) =>
  range(length).map(() => random.integer(-9, 9));

export const read = async (session: Session, column: Column) =>
  Array.from(await session.read(column), (value) => (value >= 1e29 ? Infinity : value));

export const spaced = (count: number, gap: number) => range(count).map((job) => 3 + job * gap);

/** An operand that gives each job its own series. */
export function withStarts(
  session: Session,
  by: (column: Column) => Access,
  all: number[][],
): Access {
  const column = session.upload(all.flatMap((series) => [99, ...series]));
  return {
    ...by(column),
    starts: session.jobs(all.map((series, job) => 1 + job * (series.length + 1))),
  };
}
