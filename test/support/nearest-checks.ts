// Nearest neighbours against brute force.
import assert from 'node:assert/strict';
import { allMeasures } from '@tswarp/measures/all';
import { nearest } from '@tswarp/search';
import { assertClose, someUse } from './measure-checks.ts';
import { atAnyScale, naiveDtw, naiveNormalize, naiveSelect } from './oracles.ts';
import { seeded } from './random.ts';
import { cramped } from './search-checks.ts';

/** `distances` are the oracle's, to every series. */
export function expectNeighbors(found, distances, wanted, { quantum = 0, seed = 0 } = {}) {
  const candidates = distances.map((distance, start) => ({ start, end: start + 1, distance }));
  const expected = naiveSelect(candidates, { ...wanted, quantum });
  const indices = [found.map(({ index }) => index), expected.map(({ start }) => start)];
  assert.deepEqual(...indices, `seed ${seed}: ${indices.join(' for ')}`);
  for (const { index, distance } of found)
    assert.ok(Math.abs(distance - distances[index]) <= 1e-9 * distance + quantum, `seed ${seed}`);
}

async function checkDtw(backend, seed) {
  const random = seeded(seed);
  const [length, spread] = [random.integer(1, 30), random.pick([0, 0, 2])];
  const [scale, offset] = random.pick([
    [1, 0],
    [1, 1e9],
    [1e-200, 0],
    [1e200, 0],
  ]);
  const base = random.walk(length + spread);
  // Near twins differ by less than float32 can tell; whole numbers tie; a spike overflows it.
  const shape = random.pick([
    (size) => random.walk(size),
    (size) => random.walk(size).map(Math.round),
    (size) => random.noise(size).map((v, i) => base[i] + v * 1e-6),
    (size) => random.walk(size).map((v) => (random.uniform() < 0.01 ? 1e30 : v)),
  ]);
  const draw = () => shape(length + random.integer(0, spread)).map((v) => v * scale + offset);
  const [series, queries] = [random.pick([1, 9, 90]), random.pick([1, 3, 20])].map((count) =>
    Array.from({ length: count }, draw),
  );
  const [normalize, window] = [random.pick(['none', 'none', 'z']), random.pick([0, 2, 6, 99])];
  const maxDistance = 2.345 * (normalize === 'z' ? 1 : scale);
  const wanted = random.pick([{}, { top: 4 }, { maxDistance }, { top: 2, maxDistance }]);
  const used = random.pick([backend, cramped(backend, 300)]);
  const found = await nearest(series, queries, { window, normalize, ...wanted, backend: used });
  assert.equal(found.approximate, false);
  const distance = atAnyScale((a, b) => naiveDtw(a, b, window));
  queries.forEach((query, q) => {
    const all = series.map((each) =>
      distance(...[query, each].map((s) => naiveNormalize(s, normalize))),
    );
    expectNeighbors(found.neighbors[q], all, wanted, {
      quantum: normalize === 'z' ? 1e-9 : 0,
      seed,
    });
  });
}

async function checkMeasure(backend, measure, seed) {
  const { random, make, parameters, options, oracle, isLockStep } = someUse(measure, seed);
  const some = (count) =>
    Array.from({ length: count }, () => make(isLockStep ? 9 : random.pick([9, 9, 11])));
  const [series, queries] = [some(12), some(random.pick([2, 16]))];
  const found = await nearest(series, queries, {
    measure,
    parameters,
    ...options,
    top: 3,
    backend,
  });
  queries.forEach((query, q) => {
    const all = series.map((each) => oracle(query, each));
    const expected = all.toSorted((a, b) => a - b).slice(0, 3);
    assert.equal(found.neighbors[q].length, 3);
    found.neighbors[q].forEach(({ index, distance }, k) => {
      assertClose(distance, all[index], 1e-9, `${measure.id}, seed ${seed}`);
      if (!found.approximate)
        assertClose(distance, expected[k], 1e-9, `${measure.id}, seed ${seed}`);
    });
  });
}

/** Pairs of a title and a function that throws if the backend fails it. */
export const nearestChecks = (backend, rounds) =>
  Object.entries({
    async 'DTW neighbours equal brute force, on hard inputs too'() {
      for (let seed = 1; seed <= 30 * rounds; seed++) await checkDtw(backend, seed);
    },
    async 'every measure and space finds its nearest'() {
      for (const measure of allMeasures) {
        const seeds = rounds * (measure.recipe().properties.rootedPathSum ? 8 : 1);
        for (let seed = 1; seed <= seeds; seed++) await checkMeasure(backend, measure, seed);
      }
    },
  });
