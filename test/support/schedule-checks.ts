// What every backend must do, schedule by schedule, against naive loops.
// It needs no test runner, so that it can also run on a bare GPU host.
import assert from 'node:assert/strict';
import {
  bandReach,
  byJob,
  byPosition,
  byRow,
  bySample,
  byStep,
  CEILING,
  correlateRoundings,
  exp,
  FLOOR,
  GAP,
  log,
  power,
  record,
  roundoff,
  sakoeChibaBand,
  scanRoundings,
  slice,
} from '@tswarp/core';
import { naiveWalk } from './oracles.ts';
import { seeded } from './random.ts';

const range = (length) => Array.from({ length }, (_, i) => i);
const sum = (values) => values.reduce((a, b) => a + b, 0);
/** Small whole numbers are exact in every precision, so results can be compared exactly. */
const digits = (random, length) => range(length).map(() => random.integer(-9, 9));
const read = async (session, column) =>
  Array.from(await session.read(column), (value) => (value >= 1e29 ? Infinity : value + 0));
const spaced = (count, gap) => range(count).map((job) => 3 + job * gap);

/** An operand that gives each job its own series. */
function withStarts(session, by, all) {
  const column = session.upload(all.flatMap((series) => [99, ...series]));
  return {
    ...by(column),
    starts: session.jobs(all.map((series, job) => 1 + job * (series.length + 1))),
  };
}

function fullGrid(band, border, cell) {
  const table = [];
  const at = (i, j) => (i < 0 || j < 0 ? border(i, j) : table[i][j]);
  for (let i = 0; i < band.rows; i++) {
    table.push([]);
    for (let j = 0; j < band.columns; j++) {
      const isInside = j >= band.from[i] && j < band.to[i];
      table[i][j] = isInside ? cell(i, j, at(i - 1, j - 1), at(i - 1, j), at(i, j - 1)) : undefined;
    }
  }
  return table.at(-1);
}

/** A Sakoe-Chiba band, or a ragged one. */
function someBand(random, rows, columns) {
  const band = sakoeChibaBand(rows, columns, random.pick([0, 1, 2, 5, 13, 40, 200]));
  if (random.uniform() < 0.5) return band;
  for (let i = 1; i < rows; i++) {
    band.from[i] = Math.max(band.from[i - 1], band.from[i] - random.integer(0, 6));
    band.to[i] = Math.max(band.to[i - 1], Math.min(columns, band.to[i] + random.integer(0, 6)));
  }
  return band;
}

const checks = {
  async 'tile measures from the anchor before it narrows'(session, random) {
    const scale = random.pick([1, 2 ** -1040, 2 ** 900]);
    const offset = random.pick([0, 7000, 1e12]);
    const samples = random.walk(300).map((value) => (value + offset) * scale);
    for (const odd of [NaN, Infinity, -Infinity, 1.7e308, -1.7e308, 5e-324, 0, 0, -0]) {
      samples[random.integer(0, 299)] = odd;
    }
    samples.fill(samples[100], 100, 130);
    const [stride, first] = [random.integer(1, 30), -random.integer(0, 9)];
    const [anchor, pitch] = [stride - 1 + random.integer(0, 3), 4 * random.integer(12, 20)];
    const tiles = Math.ceil((300 - anchor) / stride);
    const factor = Math.min(1 / scale, 2 ** 1000);
    const into = session.column(tiles * pitch);
    session.tile({ samples, tiles, stride, pitch, first, anchor, factor, into });
    (await read(session, into)).forEach((actual, index) => {
      const start = Math.floor(index / pitch) * stride;
      const [value, origin] = [samples[start + first + (index % pitch)], samples[start + anchor]];
      if (!Number.isFinite(value) || !Number.isFinite(origin)) return assert.equal(actual, GAP);
      if (value === origin) return assert.equal(actual, 0);
      const size = Math.min(CEILING, Math.max(FLOOR, Math.abs(value - origin) * factor));
      const error = Math.abs(actual - Math.sign(value - origin) * size);
      assert.ok(error <= 2 * roundoff(session.precision) * size, `${actual} for ${size}`);
    });
  },

  async 'scan keeps a spike out of other windows'(session, random) {
    const length = random.pick([1, 2, 3, 7, 16, 61, 300, 1500]);
    const count = random.pick([length, random.integer(1, length)]);
    const positions = spaced(random.integer(1, 4), 2 * length + 1);
    const values = random.noise(positions.at(-1) + 2 * length).map(Math.fround);
    values[random.integer(0, values.length - 1)] = GAP;
    const into = { plain: session.upload(values), squared: session.upload(values) };
    session.scan({
      jobs: session.jobs(positions),
      length,
      count,
      rule: record((x, { value }) => ({ plain: value, squared: x.square(value) })),
      operands: { value: bySample(session.upload(values)) },
      into,
    });
    const tolerance = (scanRoundings(length) + 1) * roundoff(session.precision);
    for (const [name, power] of Object.entries({ plain: 1, squared: 2 })) {
      (await read(session, into[name])).forEach((actual, k) => {
        const isWritten = positions.some((start) => k >= start && k < start + count);
        if (!isWritten) return assert.equal(actual, values[k]);
        const terms = values.slice(k, k + length).map((value) => value ** power);
        if (sum(terms) >= 1e29) return assert.equal(actual, Infinity);
        assert.ok(Math.abs(actual - sum(terms)) <= tolerance * sum(terms.map(Math.abs)));
      });
    }
  },

  async 'map has every operation and every kind of operand'(session, random) {
    const steps = random.pick([1, 2, 3, 4, 9, 64, 301]);
    const positions = spaced(random.integer(1, 70), steps + random.integer(0, 2));
    const values = digits(random, positions.at(-1) + steps + 9);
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
    assert.deepEqual(await read(session, target), expected);

    const copy = record((_, { a }) => ({ out: a }));
    const into = { out: byJob(column) };
    session.map({ jobs, steps: 1, rule: copy, operands: { a: bySample(target) }, into });
    const gathered = [...positions.map((p) => expected[p]), ...values.slice(positions.length)];
    assert.deepEqual(await read(session, column), gathered);
  },

  async 'fold sums, minimises and maximises'(session, random) {
    const steps = random.pick([1, 2, 3, 4, 9, 64, 301, 2000]);
    const positions = spaced(random.integer(1, 70), random.integer(1, 5));
    const values = digits(random, positions.at(-1) + steps);
    const column = session.upload(values);
    const jobs = session.jobs(positions);
    const operands = { a: bySample(column), b: byStep(column), c: byJob(column) };
    const results = range(4).map(() => session.column(positions.at(-1) + 1));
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
      assert.equal(all[job], sum(window.map((a, i) => a * values[i])));
      assert.equal(low[job], Math.min(...window) + 20);
      assert.equal(high[position], values[job] - Math.min(...window) + 0);
      const total = sum(window.map((a, i) => (a - values[i]) ** 2));
      assert.ok(limited[job] <= total && (limited[job] === total || limited[job] > limit));
    });
  },

  async 'grid follows its band, opens its ends and abandons safely'(session, random) {
    const rows = random.pick([1, 2, 3, 4, 5, 17, 32, 70]);
    const columns = Math.max(1, rows + random.pick([0, 0, 1, 7, -3]));
    const band = someBand(random, rows, columns);
    const ends = random.integer(1, columns - band.from[rows - 1]);
    const starts = random.integer(1, band.to[0]);
    const positions = spaced(random.integer(1, 11), ends);
    const walk = (length) => Array.from(random.walk(length), (value) => Math.round(3 * value));
    const [query, values] = [walk(rows), walk(positions.at(-1) + columns)];
    const expected = positions.map((position) =>
      fullGrid(
        band,
        (i, j) => (i < 0 && j < starts - 1 ? 0 : Infinity),
        (i, j, ...before) =>
          (query[i] - values[position + j]) ** 2 + Math.min(...before.map((v) => v ?? Infinity)),
      ).slice(-ends),
    );
    const limits = expected.map(
      (results) => random.pick(results) + random.pick([0, 0, -1, -50, 9]),
    );
    const isVisited = (j) => j >= starts - 1 && j <= columns - ends;
    const peaks = range(columns).map((j) => (isVisited(j) ? Math.max(...query) : 1e6));
    for (const isLimited of [false, true]) {
      const into = session.column(positions.at(-1) + ends);
      session.grid({
        jobs: session.jobs(positions),
        band,
        point: record((x, { sample, opening, peak }) => ({
          value: sample,
          top_total: opening,
          ...(isLimited && { toll: x.square(x.max(x.sub(sample, peak), 0)) }),
        })),
        cell: record((x, { query, value, diagonal_total, up_total, left_total }) => ({
          total: x.add(
            x.square(x.sub(query, value)),
            x.min(x.min(diagonal_total, left_total), up_total),
          ),
        })),
        operands: {
          sample: bySample(session.upload(values)),
          opening: byStep(session.upload(peaks.map((_, j) => (j < starts - 1 ? 0 : Infinity)))),
          peak: byStep(session.upload(peaks)),
          query: byRow(session.upload(query)),
        },
        side: { total: byRow(session.upload([0, ...query.map(() => Infinity)])) },
        ends,
        into: { total: bySample(into) },
        limit: isLimited ? byJob(session.upload(limits)) : undefined,
      });
      const actual = await read(session, into);
      positions.forEach((position, job) =>
        expected[job].forEach((total, end) => {
          if (isLimited && total > limits[job]) assert.ok(actual[position + end] > limits[job]);
          else assert.equal(actual[position + end], total);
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
    const [query, values] = [digits(random, rows), digits(random, positions.at(-1) + columns)];
    const side = range(rows + 1).map((i) => 3 * i);
    const fees = digits(random, rows + columns).map(Math.abs);
    const second = (by, series) =>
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
        gap: byJob(session.upload(Array(6).fill(3))),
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
      const last = fullGrid(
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
      assert.deepEqual([totals[job], steps[position]], last.at(-1));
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
    const expected = {
      exp: Math.exp,
      log: (v) => Math.log(Math.abs(v) + 2),
      power: (v) => Math.abs(v) ** 1.5,
      nothing: () => 0,
    };
    for (const [name, exact] of Object.entries(expected)) {
      (await read(session, into[name].column)).forEach((actual, i) => {
        const error = Math.abs(actual - exact(values[i]));
        assert.ok(
          error <= 64 * roundoff(session.precision) * exact(values[i]),
          `${name} ${values[i]}`,
        );
      });
    }
  },

  async 'fold and map follow a second list of positions'(session, random) {
    const [steps, count] = [random.integer(1, 30), random.integer(1, 9)];
    const [left, right] = [0, 1].map(() => range(count).map(() => digits(random, steps)));
    const [a, b] = [left, right].map((all) => withStarts(session, bySample, all));
    const jobs = session.jobs(range(count).map(() => 0));
    const rule = record((x, v) => ({ out: x.add(x.mul(v.a, v.b), v.first) }));
    const operands = { a, b, first: { ...a, by: 'position' } };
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
    assert.deepEqual(await read(session, sums), terms.map(sum));
    assert.deepEqual(
      await read(session, b.column),
      terms.flatMap((series) => [99, ...series]),
    );
  },

  async 'glide reads the rows above, across any width'(session, random) {
    const [rows, columns] = [random.pick([1, 2, 3, 12]), random.pick([1, 2, 5, 33, 300, 1100])];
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
      digits(random, positions.at(-1) + columns),
    ];
    const into = {
      total: bySample(session.upload(values)),
      start: bySample(session.upload(values)),
    };
    const cost = (x, v) => x.abs(x.sub(v.query, v.sample));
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
      last: record((x, v) => ({ total: x.mul(v.sum, v.factor), start: v.start })),
      operands: {
        query: withStarts(session, byRow, queries),
        sample: bySample(session.upload(values)),
        index: byStep(session.upload(range(columns))),
        factor: 2,
      },
      into,
    });
    const expected = { total: [...values], start: [...values] };
    positions.forEach((position, job) => {
      const table = [];
      for (const [i, q] of queries[job].entries()) {
        table[i] = range(columns).map((j) => {
          const options =
            i === 0 ? [[0, j]] : moves.map(([k, l]) => table[i - k]?.[j - l] ?? [1e6, -1]);
          const [total, start] = options.reduce((a, b) => (b[0] < a[0] ? b : a));
          return [total + Math.abs(q - values[position + j]), start];
        });
      }
      table.at(-1).forEach(([total, start], j) => {
        [expected.total[position + j], expected.start[position + j]] = [2 * total, start];
      });
    });
    for (const name in into)
      assert.deepEqual(await read(session, into[name].column), expected[name]);
  },

  async 'walk takes the cheapest step within its band'(session, random) {
    const [rows, columns] = [random.integer(1, 40), random.integer(1, 40)];
    const { before, after } = bandReach(rows, columns, random.pick([0, 1, 4, 50]));
    const positions = spaced(random.integer(1, 9), 1);
    const [queries, values] = [
      positions.map(() => digits(random, rows)),
      digits(random, positions.at(-1) + columns),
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
      return naiveWalk(queries[job], window, before, after).total;
    });
    assert.deepEqual(await read(session, totals), expected);
  },

  async 'correlate stays within its error bound'(session, random) {
    const query = random.walk(random.pick([1, 2, 3, 8, 33, 128, 700]));
    const count = random.pick([query.length, random.integer(1, query.length)]);
    const span = count + query.length - 1;
    const positions = spaced(random.integer(1, 11), span + 2);
    const values = new Float64Array(positions.at(-1) + span + 2).fill(GAP);
    for (const position of positions) {
      const walk = random.walk(span);
      const norm = 1.001 * Math.hypot(...walk);
      walk.forEach((value, i) => (values[position + i] = Math.fround(value / norm)));
    }
    const [samples, into] = [session.upload(values), session.upload(values)];
    session.correlate({ jobs: session.jobs(positions), count, query, samples, into });
    const products = await read(session, into);
    const tolerance = correlateRoundings(span) * roundoff(session.precision) * Math.hypot(...query);
    for (const position of positions) {
      for (const k of range(count)) {
        const expected = sum(query.map((q, i) => q * values[position + k + i]));
        assert.ok(Math.abs(products[position + k] - expected) <= tolerance);
      }
      assert.equal(products[position + count], values[position + count]);
    }
  },

  async 'select lists the groups that reach the threshold'(session, random) {
    const group = random.pick([1, 2, 4, 32]);
    const steps = group * random.pick([1, 2, 3, 50]);
    const positions = spaced(random.pick([0, 1, 5, 300]), steps + 1);
    const values = range(positions.length * (steps + 1) + 3).map(() => random.integer(0, 99));
    const threshold = random.pick([-1, 0, 5, 60, 1e20]);
    const [jobs, scores] = [session.jobs(positions), session.upload(values)];
    const kept = await session.select({ jobs, steps, group, scores, threshold });
    const expected = positions
      .flatMap((position) => range(steps / group).map((g) => position + g * group))
      .filter((first) => Math.min(...values.slice(first, first + group)) <= threshold);
    assert.equal(kept.length, expected.length);
    assert.deepEqual(Array.from((await session.positions(kept)).toSorted()), expected);
  },
};

/** Pairs of a title and a function that throws if the backend fails it. */
export function scheduleChecks(backend, precision, rounds = 60) {
  return Object.entries(checks).map(([title, check]) => [
    title,
    async () => {
      const session = await backend.open(precision);
      try {
        for (let seed = 1; seed <= rounds; seed++) {
          const release = session.scope();
          await check(session, seeded(seed)).catch((cause) => {
            throw new Error(`seed ${seed}: ${cause.message}`, { cause });
          });
          release();
        }
      } finally {
        session.close();
      }
    },
  ]);
}
