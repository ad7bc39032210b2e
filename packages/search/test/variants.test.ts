import { js } from '@tswarp/js-backend';
import { dtw, gem, msm, spring } from '@tswarp/measures';
import { matrix, profile, search } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import { webgpu } from '@tswarp/webgpu-backend';
import { describe, expect, test } from 'vitest';
import { oracles, vectorCost } from '../../../test/support/measure-oracles.ts';
import { candidates, someMotion, windowCandidates } from '../../../test/support/motion-oracles.ts';
import { naiveDtw, naiveSelect } from '../../../test/support/oracles.ts';
import { seeded } from '../../../test/support/random.ts';
import { assertMatches, cramped } from '../../../test/support/search-checks.ts';
import { hasAdapter } from '../../webgpu-backend/test/devices.ts';

const cost = vectorCost();

describe.each([js, wasm, ...(hasAdapter ? [webgpu] : [])])('on $name', (base) => {
  const digits = base === webgpu ? 3 : 8;
  const close = (values) => values.map((value) => expect.closeTo(value, digits));
  function* rounds() {
    for (let seed = 1; seed <= (base === webgpu ? 2 : 8); seed++)
      yield [seeded(seed), seed % 2 ? base : cramped(base, 300)];
  }

  test('SPRING finds matches far longer than the query', async () => {
    for (const [random, backend] of rounds()) {
      const query = [[3], [9], [-4], [6]];
      const held = () =>
        query.flatMap(([v]) =>
          Array.from(random.noise(random.pick([1, 40, 900])), (e) => [v + e / 1e3]),
        );
      const stream = [
        ...someMotion(random, 99, 1),
        ...held(),
        ...someMotion(random, 500, 1),
        ...held(),
      ];
      const all = candidates('spring', stream, query);
      const options = { measure: spring, backend };
      const { distances, starts } = await profile(stream, query, options);
      expect([...distances]).toEqual(close(all.map(({ distance }) => distance)));
      if (base !== webgpu) expect([...starts]).toEqual(all.map(({ start }) => start));
      const { matches } = await search(stream, query, { ...options, top: 2 });
      assertMatches(matches, naiveSelect(all, { top: 2 }));
    }
  });

  test("a DTW search keeps to Itakura's parallelogram", async () => {
    for (const [random, backend] of rounds()) {
      const [stream, query] = [600, random.pick([5, 16, 45])].map((n) => someMotion(random, n, 1));
      const limits = { itakura: random.pick([1, 1.5, 2, 3]), window: random.pick([undefined, 3]) };
      const all = windowCandidates(
        stream,
        query,
        (a, b) => oracles.dtw(a, b, { cost, ...limits }),
        'z',
      );
      const { matches } = await search(stream, query, { ...limits, backend, top: 4 });
      assertMatches(matches, naiveSelect(all, { top: 4 }));
    }
  });

  test('independent channels warp each on their own', async () => {
    const weights = [0.5, 2, 1];
    const channel = (points, c) => points.map((point) => point[c]);
    const apart = (a, b) =>
      Math.hypot(
        ...weights.map((w, c) => Math.sqrt(w) * naiveDtw(channel(a, c), channel(b, c), 3)),
      );
    for (const [random, backend] of rounds()) {
      const [stream, query, other] = [400, 12, 15].map((n) => someMotion(random, n, 3));
      const options = { independent: true, weights, window: 3, backend };
      const { matches } = await search(stream, query, { ...options, top: 4 });
      assertMatches(matches, naiveSelect(windowCandidates(stream, query, apart, 'z'), { top: 4 }));
      const { distances } = await matrix([query, other], undefined, options);
      expect([...distances]).toEqual(close([0, apart(query, other), apart(other, query), 0]));
    }
  });

  test('trailing NaN in a collection means a shorter series', async () => {
    const { distances } = await matrix(
      [[1, 2, NaN, NaN]],
      [
        [0, 2, 5, NaN],
        [1, 1, 1, 2],
      ],
      { backend: base },
    );
    expect([...distances]).toEqual(close([Math.sqrt(10), 0]));
    await expect(matrix([[1, NaN, 2]], undefined, { backend: base })).rejects.toThrow(/index 1/);
  });
});

test.each([dtw, gem, msm].map((measure) => [measure.id, measure]))(
  'a %s matrix is the same on threads',
  async (_, measure) => {
    const random = seeded(1);
    const series = Array.from({ length: 120 }, () =>
      random.walk(random.pick([100, 128, 128, 131])),
    );
    for (const other of [undefined, series.slice(5, 70)]) {
      const [alone, shared] = [
        await matrix(series, other, { measure, threads: 1 }),
        await matrix(series, other, { measure, threads: 3 }),
      ];
      expect(shared.distances).toEqual(alone.distances);
      expect(alone.distances.at(-2)).toBeCloseTo(
        measure(series.at(-1), (other ?? series).at(-2)),
        9,
      );
    }
  },
);

test('a long matrix is shared among threads', async () => {
  const random = seeded(1);
  const series = Array.from({ length: 64 }, () => random.walk(700));
  expect((await matrix(series, undefined, { threads: 2, backend: wasm })).threads).toBe(2);
});

test('all pairs of 70,000 series are refused before one is read', async () => {
  const series = Array(70_000).fill('never looked at');
  await expect(matrix(series)).rejects.toThrow('has 4900000000 distances; the limit is');
});
