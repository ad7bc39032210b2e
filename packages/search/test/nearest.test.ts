import { js } from '@tswarp/js-backend';
import { euclidean } from '@tswarp/measures';
import { nearest } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import { describe, expect, test } from 'vitest';
import { expectNeighbors, nearestChecks } from '../../../test/support/nearest-checks.ts';
import { naiveDtw } from '../../../test/support/oracles.ts';
import { seeded } from '../../../test/support/random.ts';

describe.each([js, wasm])('$name', (backend) => {
  for (const [title, check] of nearestChecks(backend, backend === js ? 2 : 5)) test(title, check);
});

test('threads change nothing, whichever side they share out', async () => {
  const random = seeded(1);
  const many = Array.from({ length: 30_000 }, () => random.walk(48));
  for (const sides of [
    [many, many.slice(0, 5)],
    [many.slice(0, 50), many],
  ]) {
    const ask = (threads) => nearest(...sides, { window: 4, top: 2, threads });
    expect(JSON.stringify((await ask(2)).neighbors)).toBe(JSON.stringify((await ask(1)).neighbors));
  }
});

test('a query with a spike does not keep the others from pruning', async () => {
  const random = seeded(2);
  const [queries, series] = [8, 2000].map((length) =>
    Array.from({ length }, () => random.walk(40)),
  );
  queries[2][7] = 1e6;
  let measured = 0;
  const backend = {
    name: 'counting',
    async open(precision) {
      const session = await wasm.open(precision);
      const grid = (task) => ((measured += task.jobs.length), session.grid(task));
      return { ...session, grid };
    },
  };
  const { neighbors } = await nearest(series, queries, { window: 6, backend });
  queries.forEach((query, q) =>
    expectNeighbors(
      neighbors[q],
      series.map((each) => naiveDtw(query, each, 6)),
      {},
    ),
  );
  expect(measured).toBeLessThan(1.5 * series.length);
});

test('the range is inclusive, and trailing NaN is padding', async () => {
  const found = await nearest([[1, 1, 1, NaN]], [[0, 0, 0]], { maxDistance: Math.sqrt(3) });
  expect(found.neighbors).toEqual([[{ index: 0, distance: Math.sqrt(3) }]]);
});

test('bad input is named', async () => {
  const many = Array.from({ length: 200_000 }, (_, k) => [1, k === 150_000 ? NaN : 2, 3]);
  await expect(nearest(many, [[1, 2]])).rejects.toThrow(
    /series 150000 of the collection has a gap/,
  );
  await expect(nearest([[1], [1, 2]], [[1]], { measure: euclidean })).rejects.toThrow(/one length/);
  await expect(nearest([[1]], [[1], [2]], { top: 0 })).rejects.toThrow(/top must be/);
  await expect(nearest([[1]], [1, 2])).rejects.toThrow(/series 0 of the queries must be an array/);
});
