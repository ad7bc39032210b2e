import {
  type Arithmetic,
  bandReach,
  byJob,
  byRow,
  bySample,
  byStep,
  type Inputs,
  record,
  type Symbolic,
} from '@tswarp/core';
import { assertEqual } from '../assert.js';
import { type Checks, digits, range, read, spaced, withStarts } from './tools.js';

function greedyTotal(a: number[], b: number[], before: number, after: number): number {
  const cost = ([i, j]: number[]) => (a[i] - b[j]) ** 2;
  let total = 0;
  for (let here: number[] | undefined = [0, 0]; here;) {
    total += cost(here);
    const [i, j]: number[] = here;
    [here] = [
      [i + 1, j + 1],
      [i + 1, j],
      [i, j + 1],
    ]
      .filter(([k, l]) => k < a.length && l < b.length && l - k >= -before && l - k <= after)
      .sort((p, q) => cost(p) - cost(q));
  }
  return total;
}

export const pathChecks: Checks = {
  async 'glide reads the rows above, across any width'(session, random) {
    const [rows, columns] = [random.pick([1, 2, 3, 12, 21]), random.pick([1, 2, 5, 33, 300, 1100])];
    const moves = random.pick([
      [
        [1, 1],
        [1, 2],
        [2, 1],
      ],
      [
        [1, 1],
        [3, 1],
        [1, 5],
      ],
    ]);
    const positions = spaced(random.integer(1, 3), columns);
    const [queries, values] = [
      positions.map(() => digits(random, rows)),
      digits(random, positions.at(-1)! + columns),
    ];
    const into = {
      total: bySample(session.upload(values)),
      start: bySample(session.upload(values)),
    };
    const advances = random.uniform() < 0.5;
    const cost = (x: Arithmetic<Symbolic>, v: Inputs) => x.abs(x.sub(v.query, v.sample));
    session.glide({
      jobs: session.jobs(positions),
      rows,
      columns,
      first: record((x, v) => ({ start: v.index, sum: cost(x, v) })),
      cell: record((x, v) => {
        const options = moves.map(([k, l]) => ({
          sum: v[`back${k}_${l}_sum`],
          start: v[`back${k}_${l}_start`],
        }));
        const best = options.reduce((a, b) => ({
          sum: x.min(a.sum, b.sum),
          start: x.select(x.less(b.sum, a.sum), b.start, a.start),
        }));
        return { sum: x.add(best.sum, cost(x, v)), start: best.start };
      }),
      outside: { sum: 1e6, start: -1 },
      advances,
      last: record((x, v) => ({ total: x.mul(x.min(v.sum, v.most), v.factor), start: v.start })),
      operands: {
        query: withStarts(session, byRow, queries),
        sample: bySample(session.upload(values)),
        index: byStep(session.upload(range(columns))),
        factor: 2,
        most: advances ? 1e6 : 2e6,
      },
      into,
    });
    const expected = { total: [...values], start: [...values] };
    positions.forEach((position, job) => {
      const table: number[][][] = [];
      for (const [i, q] of queries[job].entries()) {
        table[i] = range(columns).map((j) => {
          const options =
            i === 0 ? [[0, j]] : moves.map(([k, l]) => table[i - k]?.[j - l] ?? [1e6, -1]);
          const [total, start] = options.reduce((a, b) => (b[0] < a[0] ? b : a));
          return [total + Math.abs(q - values[position + j]), start];
        });
      }
      table.at(-1)!.forEach(([total, start], j) => {
        [expected.total[position + j], expected.start[position + j]] = [
          2 * Math.min(total, advances ? 1e6 : 2e6),
          start,
        ];
      });
    });
    for (const name of ['total', 'start'] as const)
      assertEqual(await read(session, into[name].column), expected[name]);
  },

  async 'walk takes the cheapest step within its band'(session, random) {
    const [rows, columns] = [random.integer(1, 40), random.integer(1, 40)];
    const { before, after } = bandReach(rows, columns, random.pick([0, 1, 4, 50]));
    const positions = spaced(random.integer(1, 9), 1);
    const [queries, values] = [
      positions.map(() => digits(random, rows)),
      digits(random, positions.at(-1)! + columns),
    ];
    const totals = session.column(positions.length);
    session.walk({
      jobs: session.jobs(positions),
      rows,
      columns,
      before,
      after,
      rule: record((x, v) => ({ cost: x.square(x.sub(v.query, x.add(v.sample, v.lift))) })),
      operands: {
        query: withStarts(session, byRow, queries),
        sample: bySample(session.upload(values)),
        lift: byJob(session.upload(range(9))),
      },
      into: byJob(totals),
    });
    const expected = positions.map((position, job) => {
      const window = values.slice(position, position + columns).map((value) => value + job);
      return greedyTotal(queries[job], window, before, after);
    });
    assertEqual(await read(session, totals), expected);
  },
};
