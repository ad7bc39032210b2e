// Work of a size that takes the backend's other paths: parts, wavefronts, growing buffers.
// It needs no test runner, so that it can also run on a bare GPU host.
import assert from 'node:assert/strict';
import {
  byJob,
  byRow,
  bySample,
  byStep,
  correlateRoundings,
  GAP,
  record,
  sakoeChibaBand,
  slice,
} from '@tswarp/core';
import { seeded } from '../../../test/support/random.ts';

const range = (length, gap = 1) => Array.from({ length }, (_, i) => i * gap);
const wholeWalk = (random, length) =>
  random.walk(length).map((value) => Math.round(2 * value) % 90);

/** The last row of DTW with absolute costs, whose sums of whole numbers are exact in float32. */
function naiveLastRow(band, query, samples, top) {
  let above = { from: -1, cells: top };
  for (let i = 0; i < band.rows; i++) {
    const row = { from: band.from[i], cells: [] };
    const at = ({ from, cells }, j) => (j < from ? Infinity : (cells[j - from] ?? Infinity));
    for (let j = band.from[i]; j < band.to[i]; j++) {
      const before = Math.min(at(above, j - 1), at(above, j), at(row, j - 1));
      row.cells.push(Math.abs(query[i] - samples[j]) + before);
    }
    above = row;
  }
  return above.cells;
}

/** With many jobs, the oracle checks the first few, the last, and some in between. */
async function checkGrid(
  session,
  random,
  { rows, radius, jobs, ends = 1, isChained = false, hasToll = true },
) {
  const band = sakoeChibaBand(rows, rows + ends - 1, radius);
  for (let i = 1; i < rows - 1; i++) {
    band.from[i] = Math.max(band.from[i - 1], band.from[i] - random.integer(0, radius >> 2));
    band.to[i] = Math.max(band.to[i - 1], band.to[i] - random.integer(0, radius >> 2));
  }
  const [query, samples] = [wholeWalk(random, rows), wholeWalk(random, band.columns + jobs * ends)];
  const top = isChained ? range(band.columns + 1) : [0];
  const limits = new Float64Array(jobs).fill(Infinity);
  const checked = new Set([0, 1, jobs - 1, ...range(4).map(() => random.integer(0, jobs - 1))]);
  const expected = [...checked].map((job, i) => {
    const totals = naiveLastRow(band, query, samples.subarray(job * ends), top).slice(-ends);
    limits[job] = Math.floor(totals[0] * [1, 0.2, 0.99][i % 3]);
    return { job, totals };
  });
  const point = record((x, { sample, peak, isPaid, left_total }) => ({
    value: sample,
    top_total: isChained ? x.add(left_total, 1) : Infinity,
    ...(hasToll && { toll: x.mul(isPaid, x.max(x.sub(sample, peak), 0)) }),
  }));
  const cell = record((x, v) => ({
    total: x.add(
      x.abs(x.sub(v.query, v.value)),
      x.min(x.min(v.diagonal_total, v.left_total), v.up_total),
    ),
  }));
  const operands = {
    sample: bySample(session.upload(samples)),
    query: byRow(session.upload(query)),
    isPaid: byStep(session.upload(range(band.columns).map((j) => +(!isChained && j < rows)))),
    peak: query.reduce((a, b) => Math.max(a, b)),
  };
  for (const limit of [undefined, byJob(session.upload(limits))]) {
    const into = { total: bySample(session.upload(new Float64Array(jobs * ends).fill(-1))) };
    const side = { total: byRow(session.upload([0, ...range(rows).fill(Infinity)])) };
    const positions = session.jobs(range(jobs, ends));
    session.grid({ jobs: positions, band, point, cell, operands, side, ends, into, limit });
    const actual = await session.read(into.total.column);
    assert.ok(!actual.includes(-1));
    for (const { job, totals } of expected) {
      totals.forEach((total, end) => {
        if (limit && total > limits[job]) assert.ok(actual[job * ends + end] > limits[job]);
        else assert.equal(actual[job * ends + end], total);
      });
    }
  }
}

async function checkTiles(session, samples) {
  const [stride, pitch, anchor] = [2 ** 17 + 1, 8, 2];
  const tiles = Math.ceil((samples.length - anchor) / stride);
  const into = session.column(tiles * pitch);
  session.tile({ samples, tiles, stride, pitch, anchor, factor: 1, into });
  const expected = range(tiles, stride).flatMap((start) =>
    range(pitch).map((i) => samples[start + i] - samples[start + anchor]),
  );
  assert.deepEqual(
    Array.from(await session.read(into)),
    expected.map((value) => (Number.isNaN(value) ? GAP : value)),
  );
}

const checks = {
  async 'a few long grids run as wavefronts'(session, random) {
    for (const rows of [700, 1024, 1041, 2100]) {
      const [radius, ends] = [random.pick([40, 150, 333]), random.pick([1, 5, 64])];
      await checkGrid(session, random, { rows, radius, ends, jobs: 2 });
    }
    await checkGrid(session, random, { rows: 1100, radius: 1100, jobs: 2, isChained: true });
  },

  'a grid of 100,000 rows is cut into dispatches': (session, random) =>
    checkGrid(session, random, { rows: 100_000, radius: 12, jobs: 3 }),

  'more grids than scratch memory holds run in parts': (session, random) =>
    checkGrid(session, random, { rows: 2101, radius: 2, jobs: session.appetite.values >> 8 }),

  async 'a narrow grid without tolls keeps only its latest columns'(session, random) {
    for (const radius of [0, 11, 12, 13, 14, 15, 45])
      await checkGrid(session, random, { rows: 301, radius, ends: 3, jobs: 70, hasToll: false });
  },

  async 'a stream is tiled from any part of it, shared or retained'(session, _, backend) {
    const samples = new Float64Array(new SharedArrayBuffer(8 * (2 ** 24 + 2 ** 20)));
    for (let i = 0; i < samples.length; i++) samples[i] = 1e12 + ((i * i) % 9973);
    await checkTiles(session, samples);
    const release = await backend.retain(samples.subarray(5));
    for (const start of [0, 5, 2 ** 23 + 1]) await checkTiles(session, samples.subarray(start));

    const into = session.column(4);
    const part = samples.subarray(9);
    const expected = range(4).map((i) => part[i] - part[0]);
    // Only the copy on the device can give the old values now.
    part.fill(0, 0, 4);
    const shape = { tiles: 1, stride: 1, pitch: 4, anchor: 0, factor: 1 };
    session.tile({ ...shape, samples: part, into });
    release();
    assert.deepEqual(Array.from(await session.read(into)), expected);
    session.tile({ ...shape, samples: part, into });
    assert.deepEqual(Array.from(await session.read(into)), [0, 0, 0, 0]);
  },

  async 'twelve full columns fit, and a rule can read them all'(session) {
    const { values } = session.appetite;
    const first = session.upload([7]);
    await session.read(first);
    const [jobs, into] = [session.jobs([values - 1]), session.column(1)];
    const columns = range(12).map(() => session.column(values));
    const copy = record((_, { value }) => ({ value }));
    columns.forEach((column, value) => {
      const into = { value: bySample(column) };
      session.map({ jobs, steps: 1, rule: copy, operands: { value }, into });
    });
    session.map({
      jobs,
      steps: 1,
      rule: record((x, v) => ({ sum: range(12).reduce((sum, i) => x.add(sum, v[i]), v.first) })),
      operands: {
        ...Object.fromEntries(columns.map((column, i) => [i, bySample(column)])),
        first: byStep(first),
      },
      into: { sum: byJob(into) },
    });
    assert.deepEqual(Array.from(await session.read(into)), [73]);
  },

  async 'a fold of very many jobs is cut into dispatches'(session, random) {
    const [count, steps] = [Math.min(600_000, session.appetite.values / 2), 32];
    const values = wholeWalk(random, count + steps);
    const into = session.column(count);
    session.fold({
      jobs: session.jobs(range(count)),
      steps,
      rule: record((_, { value }) => ({ sum: value })),
      operands: { value: bySample(session.upload(values)) },
      combine: { sum: 'sum' },
      into: { sum: byJob(into) },
    });
    const sumAt = (k) => values.subarray(k, k + steps).reduce((a, b) => a + b);
    assert.ok((await session.read(into)).every((actual, k) => actual === sumAt(k)));
  },

  async 'a query of 100,000 points is correlated'(session, random) {
    const [query, count] = [random.noise(100_000), 1000];
    const values = random.noise(query.length + count).map((value) => Math.fround(value / 200));
    const [jobs, samples, into] = [session.jobs([1]), session.upload(values), session.column(1001)];
    session.correlate({ jobs, count, query, samples, into });
    const products = await session.read(slice(into, 1));
    const tolerance = correlateRoundings(values.length) * 2 ** -24 * 190;
    for (const k of range(28, 37)) {
      const expected = query.reduce((sum, q, i) => sum + q * values[1 + k + i], 0);
      assert.ok(Math.abs(products[k] - expected) <= tolerance);
    }
  },

  async 'an upload into freed memory waits for the work before it'(session) {
    const [jobs, into] = [session.jobs([0]), session.column(3)];
    const rule = record((_, { value }) => ({ value }));
    for (const i of range(3)) {
      const release = session.scope();
      const operands = { value: bySample(session.upload([10 + i])) };
      session.map({ jobs, steps: 1, rule, operands, into: { value: byJob(into, i) } });
      release();
    }
    assert.deepEqual(Array.from(await session.read(into)), [10, 11, 12]);
  },

  async 'select compares with the threshold before it is rounded'(session) {
    const [jobs, scores] = [session.jobs([0]), session.upload([1, 2, Infinity])];
    const select = (threshold) => session.select({ jobs, steps: 3, group: 1, scores, threshold });
    const lists = await Promise.all([2 - 1e-12, 2, Infinity, -Infinity].map(select));
    const kept = await Promise.all(lists.map((list) => session.positions(list)));
    assert.deepEqual(
      kept.map((positions) => Array.from(positions)),
      [[0], [0, 1], [0, 1, 2], []],
    );
  },
};

/** Pairs of a title and a function that throws if the backend fails it. */
export const largeChecks = (backend) =>
  Object.entries(checks).map(([title, check]) => [
    title,
    async () => {
      const session = await backend.open('float32');
      await check(session, seeded(1), backend).finally(() => session.close());
    },
  ]);
