// What a search must answer on every backend. Like the schedule checks, it needs no test runner.
import assert from 'node:assert/strict';
import { euclidean } from '@tswarp/measures';
import { prepare, profile, search } from '@tswarp/search';
import {
  atAnyScale,
  naiveDtw,
  naiveEuclidean,
  naiveNormalize,
  naiveProfile,
  naiveSelect,
} from './oracles.ts';
import { seeded } from './random.ts';

export const Q = [0, 1, 3, 2, 5, 1, 0, 2];
export const T = [4, 0, 4, 1, 1, 5, 2, 0, ...Q, 3, 3, 0, 4];

const SHAPES = {
  walk: (random, n) => random.walk(n),
  noise: (random, n) => random.noise(n),
  smooth: (random, n) => random.walk(n).map((v, i) => Math.sin(i / 9 + v / 20) + v / 50),
  periodic: (random, n) =>
    ((cycle) => random.noise(n).map((_, i) => cycle[i % 23]))(random.walk(23)),
  steps: (random, n) => random.walk(n).map((v) => Math.round(v / 6)),
  tails: (random, n) => random.noise(n).map((_, i) => Math.exp(-(((i % 150) - 75) ** 2) / 9)),
};

const FLAWS = {
  none() {},
  gaps(random, stream) {
    for (const gap of [NaN, Infinity, -Infinity])
      stream[random.integer(0, stream.length - 1)] = gap;
  },
  spikes(random, stream, scale) {
    for (const size of [1e4, -1e9, 1e30])
      stream[random.integer(0, stream.length - 1)] = size * scale;
  },
  levels(random, stream, scale) {
    for (let i = random.integer(0, stream.length); i < stream.length; i++) stream[i] += 1e8 * scale;
  },
  flat(random, stream) {
    const from = random.integer(0, stream.length - 1);
    stream.fill(stream[from], from, from + 200);
  },
};

const LENGTHS = [1, 2, 3, 5, 8, 16, 17, 31, 40, 64, 70, 97, 130];

export function someCase(seed, lengths = LENGTHS) {
  const random = seeded(seed);
  const length = random.pick(lengths);
  const shape = random.pick(Object.values(SHAPES));
  const [scale, offset] = [random.pick([1, 1, 1e-30, 1e25]), random.pick([0, 0, 7000, -1e9])];
  const make = (n) => shape(random, n).map((value) => (value + offset) * scale);
  const stream = make(length + random.pick([0, 1, 50, 400, 900, 900]));
  const from = random.integer(0, stream.length - length);
  const query = random.uniform() < 0.3 ? stream.slice(from, from + length) : make(length);
  random.pick(Object.values(FLAWS))(random, stream, scale);
  const normalize = random.pick(['z', 'z', 'z', 'offset', 'none']);
  const radius = random.pick([undefined, 0, 1, 3, 4, 8, 12, 20, length]);
  const options =
    radius === undefined ? { normalize, measure: euclidean } : { normalize, window: radius };
  const distance = radius === undefined ? naiveEuclidean : (a, b) => naiveDtw(a, b, radius);
  const peak = Math.max(...naiveNormalize(query, normalize).map(Math.abs));
  const quantum = 1e-9 * { z: 1, offset: peak, none: 0 }[normalize];
  const distances = naiveProfile(stream, query, atAnyScale(distance), normalize);
  return { random, stream, query, options, distances, quantum };
}

/** The same backend in small batches and pieces, so that short streams cross many borders. */
export const cramped = (backend, values) => ({
  ...backend,
  open: async (precision) => {
    const session = await backend.open(precision);
    return Object.create(session, {
      appetite: { value: { ...session.appetite, values, mostValues: values, jobs: 2, cells: 1e5 } },
    });
  },
});

const isClose = (actual, expected, share, least) =>
  Object.is(actual, expected) || Math.abs(actual - expected) <= share * expected + least;

export function assertMatches(actual, expected, quantum = 1e-9) {
  assert.deepEqual(
    actual.map(({ start, end }) => [start, end]),
    expected.map(({ start, end }) => [start, end]),
  );
  actual.forEach(({ distance }, i) =>
    assert.ok(isClose(distance, expected[i].distance, 1e-9, quantum)),
  );
}

async function eachCase(rounds, check) {
  for (let seed = 1; seed <= rounds; seed++) {
    await check(someCase(seed)).catch((cause) => {
      throw new Error(`seed ${seed}: ${cause.message}`, { cause });
    });
  }
}

const checks = {
  'search equals brute force': (backend, rounds) =>
    eachCase(rounds, async ({ random, stream, query, options, distances, quantum }) => {
      const candidates = distances
        .map((distance, start) => ({ start, end: start + query.length, distance }))
        .filter(({ distance }) => !Number.isNaN(distance));
      const cutoff = candidates.map(({ distance }) => distance).sort((a, b) => a - b);
      const goal = {
        top: random.pick([undefined, 1, 2, 5, 40]),
        maxDistance: random.pick([
          undefined,
          undefined,
          1.00001 * (cutoff[cutoff.length >> 3] ?? 1),
        ]),
        overlap: random.pick([0, 0, 0.25, 0.9, 1]),
      };
      const before = [stream.slice(), query.slice()];
      const runOn = random.pick([backend, cramped(backend, 600)]);
      const pruning = random.uniform() < 0.2;
      const result = await search(stream, query, { ...options, ...goal, pruning, backend: runOn });
      const expected = naiveSelect(candidates, { ...goal, quantum });
      // Far above the quantum, rounding noise alone orders near-ties, here and in the oracle.
      const isNoisy = expected.some(({ distance }) => quantum > 0 && distance > 1e12 * quantum);
      if (isNoisy)
        assert.ok(isClose(result.matches[0].distance, expected[0].distance, 1e-9, quantum));
      else assertMatches(result.matches, expected, quantum);
      assert.equal(result.skipped, distances.length - candidates.length);
      assert.deepEqual([stream, query], before);
    }),

  'a profile equals brute force': (backend, rounds) =>
    eachCase(rounds / 3, async ({ random, stream, query, options, distances, quantum }) => {
      const runOn = random.pick([backend, cramped(backend, 600)]);
      const result = await profile(stream, query, { ...options, backend: runOn });
      assert.equal(result.approximate, backend.name === 'webgpu');
      assert.equal(result.distances.length, distances.length);
      result.distances.forEach((actual, start) => {
        const share = result.approximate ? 1e-3 : 1e-9;
        assert.ok(isClose(actual, distances[start], share, quantum), `${actual} at ${start}`);
      });
      assert.equal(result.skipped, distances.filter(Number.isNaN).length);
    }),

  async 'hard inputs get their right answers'(backend) {
    const best = async (stream, query, options) =>
      (await search(stream, query, { window: '25%', backend, ...options })).matches;
    const exactlyAt = (start, length = 8) => [{ start, end: start + length, distance: 0 }];
    const lockStep = { measure: euclidean, window: undefined };
    const twos = Array(8).fill(2);
    for (const measure of [{}, lockStep]) {
      const shifted = T.map((value) => value + 1e9);
      for (const stream of [shifted, T.with(0, 1e12), T.with(0, NaN), T.map((v) => v * 1e-300)]) {
        assertMatches(await best(stream, Q, measure), exactlyAt(8));
      }
      assertMatches(await best([...T, ...twos], twos, measure), exactlyAt(20));
      assertMatches(await best([1e-9, 3e-9, 2e-9], [1, 3, 2], measure), exactlyAt(0, 3));
      assertMatches(await best([...Q, ...T], Q, measure), exactlyAt(0));
      assertMatches(await best([...T.slice(0, 8), ...Q], Q, measure), exactlyAt(8));
      const cutOff = { ...measure, normalize: 'none', maxDistance: Math.sqrt(3) };
      assert.equal((await best([1, 1, 1], [0, 0, 0], cutOff)).length, 1);
      const bytes = await best(Uint8Array.of(0), [255], { ...measure, normalize: 'none' });
      assert.equal(bytes[0].distance, 255);
    }
    const two = await best([0, 1, 2, 3, 4, 0, 5, 0, 1, 2.5], [0, 1, 2], { ...lockStep, top: 2 });
    assert.deepEqual([two[0].start, two[1].start], [0, 7]);
    const { distances } = await profile(T, Q, { measure: euclidean, backend });
    assert.equal(distances[8], 0);
  },

  async 'a match is found on every side of a batch border'(backend) {
    const random = seeded(5);
    const query = random.walk(20);
    for (let start = 30; start <= 90; start += 3) {
      const stream = random.noise(110);
      stream.set(query, start);
      const { matches } = await search(stream, query, { backend: cramped(backend, 100) });
      assertMatches(matches, [{ start, end: start + 20, distance: 0 }]);
    }
  },

  async 'a prepared stream serves many queries, whatever happens to the array'(backend) {
    const random = seeded(6);
    const stream = random.walk(3000);
    const queries = [16, 100, 33].map((length) => random.walk(length));
    const all = (source) => Promise.all(queries.map((q) => search(source, q, { top: 3, backend })));
    const expected = await all(stream);
    const prepared = prepare(stream);
    stream.fill(0);
    assert.deepEqual(await all(prepared), expected);
    prepared.close();
    await assert.rejects(all(prepared), /has been closed/);
  },
};

/** Pairs of a title and a function that throws if the backend fails it. */
export const searchChecks = (backend, rounds) =>
  Object.entries(checks).map(([title, check]) => [title, () => check(backend, rounds)]);
