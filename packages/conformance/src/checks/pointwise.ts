import {
  byJob,
  byPosition,
  bySample,
  byStep,
  exp,
  log,
  power,
  record,
  roundoff,
  slice,
} from '@tswarp/core';
import { assertEqual, assertNear, assertTrue } from '../assert.js';
import { type Checks, digits, range, read, spaced, sum, withStarts } from './tools.js';

export const pointwiseChecks: Checks = {
  async 'map has every operation and every kind of operand'(session, random) {
    const steps = random.pick([1, 2, 3, 4, 9, 64, 301]);
    const positions = spaced(random.integer(1, 70), steps + random.integer(0, 2));
    const values = digits(random, positions.at(-1)! + steps + 9);
    const [column, target] = [session.upload(values), session.upload(values)];
    const jobs = slice(session.jobs([0, ...positions]), 1);
    const rule = record((x, { a, b, c, d, e }) => ({
      out: x.select(
        x.less(a, b),
        x.add(x.min(c, d), x.div(x.abs(e), 4)),
        x.sub(x.max(x.mul(a, d), -7), x.sqrt(x.min(4, x.constant(Infinity)))),
      ),
    }));
    const operands = {
      a: bySample(target),
      b: byPosition(column, -2),
      c: byJob(slice(column, 1)),
      d: byStep(column, 2),
      e: -3,
    };
    session.map({ jobs, steps, rule, operands, into: { out: bySample(target) } });
    const expected = [...values];
    positions.forEach((position, job) => {
      for (const step of range(steps)) {
        const [a, b, d] = [values[position + step], values[position - 2], values[step + 2]];
        expected[position + step] =
          a < b ? Math.min(values[job + 1], d) + 0.75 : Math.max(a * d, -7) - 2;
      }
    });
    assertEqual(await read(session, target), expected);

    const copy = record((_, { a }) => ({ out: a }));
    const into = { out: byJob(column) };
    session.map({ jobs, steps: 1, rule: copy, operands: { a: bySample(target) }, into });
    const gathered = [...positions.map((p) => expected[p]), ...values.slice(positions.length)];
    assertEqual(await read(session, column), gathered);
  },

  async 'fold sums, minimises and maximises'(session, random) {
    const steps = random.pick([1, 2, 3, 4, 9, 64, 301, 2000]);
    const positions = spaced(random.integer(1, 70), random.integer(1, 5));
    const values = digits(random, positions.at(-1)! + steps);
    const column = session.upload(values);
    const jobs = session.jobs(positions);
    const operands = { a: bySample(column), b: byStep(column), c: byJob(column) };
    const results = range(4).map(() => session.column(positions.at(-1)! + 1));
    session.fold({
      jobs,
      steps,
      rule: record((x, { a, b, c }) => ({
        all: x.mul(a, b),
        low: x.add(a, 20),
        high: x.sub(c, a),
      })),
      operands,
      combine: { all: 'sum', low: 'min', high: 'max' },
      into: { all: byJob(results[0]), low: byJob(results[1]), high: byPosition(results[2]) },
    });
    const limit = random.integer(0, 100 * steps);
    session.fold({
      jobs,
      steps,
      rule: record((x, { a, b }) => ({ all: x.square(x.sub(a, b)) })),
      operands,
      combine: { all: 'sum' },
      into: { all: byJob(results[3]) },
      limit: random.pick([limit, byJob(session.upload(positions.map(() => limit)))]),
    });
    const [all, low, high, limited] = await Promise.all(results.map((r) => read(session, r)));
    positions.forEach((position, job) => {
      const window = values.slice(position, position + steps);
      assertEqual(all[job], sum(window.map((a, i) => a * values[i])));
      assertEqual(low[job], Math.min(...window) + 20);
      assertEqual(high[position], values[job] - Math.min(...window) + 0);
      const total = sum(window.map((a, i) => (a - values[i]) ** 2));
      assertTrue(
        limited[job] <= total && (limited[job] === total || limited[job] > limit),
        `${limited[job]} for ${total} under the limit ${limit}`,
      );
    });
  },

  async 'exp, log and power are good to a few roundings'(session, random) {
    const values = random.noise(50).map((value) => Math.fround(30 * value ** 3));
    const rule = record((x, { value }) => ({
      exp: exp(x, value),
      log: log(x, x.add(x.abs(value), 2)),
      power: power(x, x.abs(value), 1.5),
      nothing: exp(x, x.sub(value, Infinity)),
    }));
    const into = Object.fromEntries(
      Object.keys(rule.outputs).map((name) => [name, bySample(session.column(50))]),
    );
    session.map({
      jobs: session.jobs([0]),
      steps: 50,
      rule,
      operands: { value: bySample(session.upload(values)) },
      into,
    });
    const expected: Record<string, (value: number) => number> = {
      exp: Math.exp,
      log: (v) => Math.log(Math.abs(v) + 2),
      power: (v) => Math.abs(v) ** 1.5,
      nothing: () => 0,
    };
    for (const [name, exact] of Object.entries(expected)) {
      (await read(session, into[name].column)).forEach((actual, i) => {
        assertNear(actual, exact(values[i]), 64 * roundoff(session.precision) * exact(values[i]));
      });
    }
  },

  async 'fold and map follow a second list of positions'(session, random) {
    const [steps, count] = [random.integer(1, 30), random.integer(1, 9)];
    const [left, right] = [0, 1].map(() => range(count).map(() => digits(random, steps)));
    const [a, b] = [left, right].map((all) => withStarts(session, bySample, all));
    const jobs = session.jobs(range(count).map(() => 0));
    const rule = record((x, v) => ({ out: x.add(x.mul(v.a, v.b), v.first) }));
    const operands = { a, b, first: { ...a, by: 'position' as const } };
    const sums = session.column(count);
    session.fold({
      jobs,
      steps,
      rule,
      operands,
      combine: { out: 'sum' },
      into: { out: byJob(sums) },
    });
    session.map({ jobs, steps, rule, operands, into: { out: b } });
    const terms = left.map((series, job) =>
      series.map((value, i) => value * right[job][i] + series[0] + 0),
    );
    assertEqual(await read(session, sums), terms.map(sum));
    assertEqual(
      await read(session, b.column),
      terms.flatMap((series) => [99, ...series]),
    );
  },
};
