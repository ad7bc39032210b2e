import { buildIndex, loadIndex } from '@tswarp/indexing';
import { euclidean, gem } from '@tswarp/measures';
import { nearest } from '@tswarp/search';
import { expect, test } from 'vitest';
import { expectNeighbors } from '../../../test/support/nearest-checks.ts';
import { atAnyScale, naiveDtw, naiveNormalize } from '../../../test/support/oracles.ts';
import { seeded } from '../../../test/support/random.ts';

async function reloaded(index) {
  const pieces = [];
  await index.write((_, bytes) => void pieces.push(bytes));
  return loadIndex(Buffer.concat(pieces));
}

/** Part is loaded in bulk, and the rest inserted, before or after a save. */
async function someIndex(random, series, options) {
  const loaded = random.pick([0, series.length >> 1, series.length, series.length]);
  let index = await buildIndex(series.slice(0, loaded), {
    segments: random.integer(1, 9),
    ...options,
  });
  if (random.uniform() < 0.5) index = await reloaded(index);
  for (let k = loaded; k < series.length; k++) expect(index.insert(series[k])).toBe(k);
  return random.uniform() < 0.5 ? reloaded(index) : index;
}

test('DTW answers equal brute force, for any window, lengths, scale and offset', async () => {
  for (let seed = 1; seed <= 60; seed++) {
    const random = seeded(seed);
    const [length, spread] = [random.integer(1, 24), random.pick([0, 0, 3])];
    const [scale, offset] = random.pick([
      [1, 0],
      [1, 0],
      [1, 1e9],
      [1e-200, 0],
      [1e200, 0],
    ]);
    const round = random.pick([Number, Number, Math.round]);
    const draw = () =>
      random.walk(length + random.integer(0, spread)).map((v) => round(v) * scale + offset);
    const series = Array.from({ length: random.pick([1, 70, 300, 1500]) }, draw);
    const [normalize, window] = [random.pick(['none', 'none', 'z']), random.pick([0, 1, 5, 99])];
    const index = await someIndex(random, series, { normalize });
    const queries = [draw(), series.at(-1), draw()];
    const maxDistance = 1.2345 * (normalize === 'z' ? 1 : scale);
    const wanted = random.pick([{}, { top: 7 }, { maxDistance }, { top: 3, maxDistance }]);
    const { neighbors } = await index.nearest(queries, { window, ...wanted });
    const distance = atAnyScale((a, b) => naiveDtw(a, b, window));
    queries.forEach((query, q) => {
      const all = series.map((each) =>
        distance(...[query, each].map((s) => naiveNormalize(s, normalize))),
      );
      expectNeighbors(neighbors[q], all, wanted, { quantum: normalize === 'z' ? 1e-9 : 0, seed });
    });
  }
});

test('Euclidean answers equal brute force, weighted and for a shorter query', async () => {
  for (let seed = 1; seed <= 30; seed++) {
    const random = seeded(seed);
    const series = Array.from({ length: 600 }, () => random.walk(20));
    const query = random.walk(random.pick([20, random.integer(1, 20)]));
    const sampleWeights = random.pick([undefined, query.map(() => random.pick([0, 0.01, 1, 50]))]);
    const wanted = random.pick([{ top: 5 }, { maxDistance: 3 }]);
    const index = await someIndex(random, series, {});
    const { neighbors } = await index.nearest([query], {
      measure: euclidean,
      sampleWeights,
      ...wanted,
    });
    const all = series.map((each) =>
      Math.sqrt(
        query.reduce((sum, v, i) => sum + (sampleWeights?.[i] ?? 1) * (v - each[i]) ** 2, 0),
      ),
    );
    expectNeighbors(neighbors[0], all, wanted, { seed });
  }
});

test("under Itakura's constraint it equals the scan, and reads a small share", async () => {
  const random = seeded(1);
  const [queries, series] = [5, 5000].map((length) =>
    Array.from({ length }, () => random.walk(48)),
  );
  const options = { itakura: 1.3, top: 3 };
  const found = await (await buildIndex(series)).nearest(queries, options);
  expect(found.neighbors).toEqual((await nearest(series, queries, options)).neighbors);
  expect(found.compared).toBeLessThan(0.2 * 5 * 5000);
});

test('queries of many batches, lengths and scales keep their places, and prune alike', async () => {
  const random = seeded(2);
  const series = Array.from({ length: 4000 }, () => random.walk(20));
  const index = await buildIndex(series);
  const usual = Array.from({ length: 150 }, () => random.walk(random.pick([19, 20])));
  const queries = [usual[0].with(3, 1e6), ...usual, usual[0].map((value) => value + 1e6)];
  const shares = [];
  const options = { window: 5, top: 2 };
  const found = await index.nearest(queries, { ...options, onProgress: (s) => shares.push(s) });
  for (const q of [0, 1, 77, 150, 151]) {
    const all = series.map((each) => naiveDtw(queries[q], each, 5));
    expectNeighbors(found.neighbors[q], all, options);
  }
  expect(found.neighbors).toEqual((await nearest(series, queries, options)).neighbors);
  expect(found.compared).toBeLessThanOrEqual(
    (await index.nearest(usual, options)).compared + 2 * series.length,
  );
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test('what an index cannot answer is refused', async () => {
  const index = await buildIndex([[1, 2, 4]], { normalize: 'z' });
  const ask = (query, options) => expect(index.nearest([query], options)).rejects;
  await ask([1, 2, 3], { measure: gem }).toThrow(/not for gem/);
  await ask([1, 2], { measure: euclidean }).toThrow(/normalised series of 3/);
  await ask([1, 2, 3, 4], { measure: euclidean }).toThrow(/longer than a series of 3/);
  await ask([1, 2, 3], { sampleWeights: [1, 1, 1] }).toThrow(/euclidean alone/);
  await ask([1, NaN, 3], {}).toThrow(/gap .* at index 1/);
  await expect(
    buildIndex([
      [
        [1, 2],
        [3, 4],
      ],
    ]),
  ).rejects.toThrow(/one channel/);
});
