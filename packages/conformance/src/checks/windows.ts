import {
  bySample,
  CEILING,
  type Column,
  correlateRoundings,
  FLOOR,
  GAP,
  record,
  roundoff,
  scanRoundings,
} from '@tswarp/core';
import { assertEqual, assertNear } from '../assert.js';
import { type Checks, range, read, spaced, sum } from './tools.js';

export const windowChecks: Checks = {
  async 'tile measures from the anchor before it narrows'(session, random) {
    const scale = random.pick([1, 2 ** -1040, 2 ** 900]);
    const offset = random.pick([0, 7000, 1e12]);
    const samples = random.walk(300).map((value) => (value + offset) * scale);
    for (const odd of [NaN, Infinity, -Infinity, 1.7e308, -1.7e308, 5e-324, 0, 0, -0]) {
      samples[random.integer(0, 299)] = odd;
    }
    samples.fill(samples[100], 100, 130);
    const stride = random.integer(1, 30);
    const [anchor, pitch] = [stride - 1 + random.integer(0, 3), 4 * random.integer(12, 20)];
    const tiles = Math.ceil((300 - anchor) / stride);
    const factor = Math.min(1 / scale, 2 ** 1000);
    const into = session.column(tiles * pitch);
    session.tile({ samples, tiles, stride, pitch, anchor, factor, into });
    (await read(session, into)).forEach((actual, index) => {
      const start = Math.floor(index / pitch) * stride;
      const [value, origin] = [samples[start + (index % pitch)], samples[start + anchor]];
      if (!Number.isFinite(value) || !Number.isFinite(origin)) return assertEqual(actual, GAP);
      if (value === origin) return assertEqual(actual, 0);
      const size = Math.min(CEILING, Math.max(FLOOR, Math.abs(value - origin) * factor));
      assertNear(actual, Math.sign(value - origin) * size, 2 * roundoff(session.precision) * size);
    });
  },

  async 'scan keeps a spike out of other windows'(session, random) {
    const length = random.pick([1, 2, 3, 7, 16, 61, 300, 1500]);
    const count = random.pick([length, random.integer(1, length)]);
    const positions = spaced(random.integer(1, 4), 2 * length + 1);
    const values = random.noise(positions.at(-1)! + 2 * length).map(Math.fround);
    values[random.integer(0, values.length - 1)] = GAP;
    const into: Record<string, Column> = {
      plain: session.upload(values),
      squared: session.upload(values),
    };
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
        if (!isWritten) return assertEqual(actual, values[k]);
        const terms = values.slice(k, k + length).map((value) => value ** power);
        if (sum(terms) >= 1e29) return assertEqual(actual, Infinity);
        assertNear(actual, sum(terms), tolerance * sum(terms.map(Math.abs)));
      });
    }
  },

  async 'pool combines each cell'(session, random) {
    const size = random.pick([1, 2, 4, 8, 64]);
    const cells = 4 * random.pick([1, 3, 100]);
    const values = random.noise(cells * size).map(Math.fround);
    const [squares, low, high] = range(3).map(() => session.column(cells));
    session.pool({
      values: session.upload(values),
      size,
      rule: record((x, { value }) => ({ squares: x.square(value), low: value, high: value })),
      combine: { squares: 'sum', low: 'min', high: 'max' },
      into: { squares, low, high },
    });
    const results = await Promise.all([squares, low, high].map((column) => read(session, column)));
    for (const cell of range(cells)) {
      const own = values.slice(cell * size, (cell + 1) * size);
      const energy = sum(own.map((value) => value ** 2));
      assertNear(results[0][cell], energy, (size + 1) * roundoff(session.precision) * energy);
      assertEqual([results[1][cell], results[2][cell]], [Math.min(...own), Math.max(...own)]);
    }
  },

  async 'correlate stays within its error bound'(session, random) {
    const query = random.walk(random.pick([1, 2, 3, 8, 33, 128, 700]));
    const count = random.pick([query.length, random.integer(1, query.length)]);
    const span = count + query.length - 1;
    const positions = spaced(random.integer(1, 11), span + 2);
    const values = new Float64Array(positions.at(-1)! + span + 2).fill(GAP);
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
        assertNear(products[position + k], expected, tolerance);
      }
      assertEqual(products[position + count], values[position + count]);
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
    assertEqual(kept.length, expected.length);
    assertEqual(Array.from((await session.positions(kept)).toSorted()), expected);
  },
};
