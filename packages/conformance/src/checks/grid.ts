import {
  type Access,
  type Arithmetic,
  type Band,
  byJob,
  byRow,
  bySample,
  byStep,
  type Column,
  type Inputs,
  record,
  sakoeChibaBand,
  type Symbolic,
} from '@tswarp/core';
import { assertEqual, assertTrue } from '../assert.js';
import type { Random } from '../random.js';
import { type Checks, digits, range, read, spaced, sum, withStarts } from './tools.js';

function fullGrid<T>(
  band: Band,
  border: (i: number, j: number) => T,
  cell: (i: number, j: number, ...before: (T | undefined)[]) => T,
): T[] {
  const table: (T | undefined)[][] = [];
  const at = (i: number, j: number) => (i < 0 || j < 0 ? border(i, j) : table[i][j]);
  for (let i = 0; i < band.rows; i++) {
    table.push([]);
    for (let j = 0; j < band.columns; j++) {
      const isInside = j >= band.from[i] && j < band.to[i];
      table[i][j] = isInside ? cell(i, j, at(i - 1, j - 1), at(i - 1, j), at(i, j - 1)) : undefined;
    }
  }
  return table.at(-1) as T[];
}

/** A Sakoe-Chiba band, or a ragged one. */
function someBand(random: Random, rows: number, columns: number): Band {
  const band = sakoeChibaBand(rows, columns, random.pick([0, 1, 2, 5, 13, 40, 200]));
  if (random.uniform() < 0.5) return band;
  for (let i = 1; i < rows; i++) {
    band.from[i] = Math.max(band.from[i - 1], band.from[i] - random.integer(0, 6));
    band.to[i] = Math.max(band.to[i - 1], Math.min(columns, band.to[i] + random.integer(0, 6)));
  }
  return band;
}

const FOLDS = [9, 8, 7, 6, 5, 4, 3, 2];

/** A long cost, first of the points alone and then of numbers too, which a backend may take apart. */
function surcharge(q: number, v: number): number {
  const nearest = Math.min(Math.abs(q - v), Math.abs(q + v), Math.abs(q * v));
  return FOLDS.reduce((rest, k) => Math.abs(rest - k), nearest + 1);
}

function withSurcharge(x: Arithmetic<Symbolic>, cost: Symbolic, { query, value, one }: Inputs) {
  const nearest = [x.sub, x.add, x.mul]
    .map((op) => x.abs(op(query, value)))
    .reduce((a, b) => x.min(a, b));
  return x.add(
    cost,
    FOLDS.reduce((rest, k) => x.abs(x.sub(rest, k)), x.add(nearest, one)),
  );
}

export const gridChecks: Checks = {
  async 'grid follows its band, opens its ends and abandons safely'(session, random) {
    const rows = random.pick([1, 2, 3, 4, 5, 17, 32, 70]);
    const columns = Math.max(1, rows + random.pick([0, 0, 1, 7, -3]));
    const band = someBand(random, rows, columns);
    const ends = random.integer(1, columns - band.from[rows - 1]);
    const starts = random.integer(1, band.to[0]);
    const positions = spaced(random.pick([1, random.integer(2, 11)]), ends);
    const isCostly = random.uniform() < 0.4;
    const walk = (length: number) =>
      Array.from(random.walk(length), (value) => Math.round(3 * value));
    const [query, values] = [walk(rows), walk(positions.at(-1)! + columns)];
    const expected = positions.map((position) =>
      fullGrid(
        band,
        (i, j) => (i < 0 && j < starts - 1 ? 0 : Infinity),
        (i, j, ...before) =>
          (query[i] - values[position + j]) ** 2 +
          (isCostly ? surcharge(query[i], values[position + j]) : 0) +
          Math.min(...before.map((v) => v ?? Infinity)),
      ).slice(-ends),
    );
    const limits = expected.map(
      (results) => random.pick(results) + random.pick([0, 0, -1, -50, 9]),
    );
    const isVisited = (j: number) => j >= starts - 1 && j <= columns - ends;
    const peaks = range(columns).map((j) => (isVisited(j) ? Math.max(...query) : 1e6));
    for (const isLimited of [false, true]) {
      const into = session.column(positions.at(-1)! + ends);
      session.grid({
        jobs: session.jobs(positions),
        band,
        point: record((x, { sample, opening, peak }) => ({
          value: sample,
          top_total: opening,
          ...(isLimited && { toll: x.square(x.max(x.sub(sample, peak), 0)) }),
        })),
        cell: record((x, v) => {
          const cost = x.square(x.sub(v.query, v.value));
          const before = x.min(x.min(v.diagonal_total, v.left_total), v.up_total);
          return { total: x.add(isCostly ? withSurcharge(x, cost, v) : cost, before) };
        }),
        operands: {
          sample: bySample(session.upload(values)),
          opening: byStep(session.upload(peaks.map((_, j) => (j < starts - 1 ? 0 : Infinity)))),
          peak: byStep(session.upload(peaks)),
          query: byRow(session.upload(query)),
          one: byJob(session.upload(positions.map(() => 1))),
        },
        side: { total: byRow(session.upload([0, ...query.map(() => Infinity)])) },
        ends,
        into: { total: bySample(into) },
        limit: isLimited ? byJob(session.upload(limits)) : undefined,
      });
      const actual = await read(session, into);
      positions.forEach((position, job) =>
        expected[job].forEach((total, end) => {
          if (isLimited && total > limits[job])
            assertTrue(
              actual[position + end] > limits[job],
              `${total} was reported as within the limit ${limits[job]}`,
            );
          else assertEqual(actual[position + end], total);
        }),
      );
    }
  },

  async 'grid keeps several values a cell, cumulative borders and a query for each job'(
    session,
    random,
  ) {
    const [rows, columns] = [random.integer(1, 40), random.integer(1, 40)];
    const band = someBand(random, rows, columns);
    const positions = spaced(random.integer(1, 6), 1);
    const [query, values] = [digits(random, rows), digits(random, positions.at(-1)! + columns)];
    const side = range(rows + 1).map((i) => 3 * i);
    const fees = digits(random, rows + columns).map(Math.abs);
    const second = (by: (column: Column) => Access, series: number[]) =>
      withStarts(
        session,
        by,
        positions.map(() => series),
      );
    const into = { total: session.column(12), steps: session.column(12) };
    session.grid({
      jobs: session.jobs(positions),
      band,
      point: record((x, { sample, lift, left_total }) => ({
        value: x.add(sample, lift),
        top_total: x.add(left_total, x.abs(sample)),
        top_steps: 0,
      })),
      cell: record((x, v) => {
        const [byUp, byLeft] = [x.add(v.up_total, v.gap), x.add(v.left_total, v.gap)];
        const byDiagonal = x.add(x.add(v.diagonal_total, v.fee), x.abs(x.sub(v.query, v.value)));
        const aside = x.select(x.less(byUp, byLeft), v.up_steps, v.left_steps);
        const steps = x.select(x.less(x.min(byUp, byLeft), byDiagonal), aside, v.diagonal_steps);
        return { total: x.min(byDiagonal, x.min(byUp, byLeft)), steps: x.add(steps, 1) };
      }),
      operands: {
        sample: bySample(session.upload(values)),
        lift: byJob(session.upload(range(6))),
        query: second(byRow, query),
        gap: byJob(session.upload(Array<number>(6).fill(3))),
        fee: { column: session.upload(fees), by: 'diagonal', shift: rows },
      },
      side: { total: second(byRow, side), steps: byRow(session.upload(side.map(() => 0))) },
      ends: 1,
      into: { total: byJob(into.total), steps: bySample(into.steps) },
    });
    const [totals, steps] = [await read(session, into.total), await read(session, into.steps)];
    positions.forEach((position, job) => {
      const window = values.slice(position);
      const outside = [Infinity, Infinity];
      const last = fullGrid<number[]>(
        band,
        (i, j) => [j < 0 ? side[i + 1] : sum(window.slice(0, j + 1).map(Math.abs)), 0],
        (i, j, diagonal = outside, up = outside, left = outside) =>
          [
            [
              diagonal[0] + fees[rows + j - i] + Math.abs(query[i] - window[j] - job),
              diagonal[1] + 1,
            ],
            [left[0] + 3, left[1] + 1],
            [up[0] + 3, up[1] + 1],
          ].reduce((best, other) => (other[0] < best[0] ? other : best)),
      );
      assertEqual([totals[job], steps[position]], last.at(-1)!);
    });
  },
};
