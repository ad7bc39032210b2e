import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { euclidean, spring } from '@tswarp/measures';
import { allMeasures } from '@tswarp/measures/all';
import { weightedPose } from '@tswarp/lie-groups';
import { matrix, search } from '@tswarp/search';
import { segment } from '@tswarp/segmentation';
import { afterAll, describe, expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.ts';
import { hasRedis } from '../../../test/support/requirements.ts';
import { startWorker } from '../dist/index.js';
import { NOTHING, testCluster } from './support.ts';

describe.runIf(hasRedis())('a cluster gives the local answer', async () => {
  if (!hasRedis()) return;
  const { root, server, cluster, save, leftovers } = await testCluster();
  const workers = await Promise.all(
    [1, 2].map((threads) => startWorker(server.url, { root, threads })),
  );
  afterAll(() => Promise.all(workers.map((worker) => worker.close())));

  const random = seeded(7);
  const [stream, query] = [random.walk(3000), random.walk(24)];
  // An exact repeat across a border of shards, and gaps at and between borders.
  for (const start of [490, 1990]) stream.set(query, start);
  for (const index of [999, 1500, 2222]) stream[index] = NaN;
  const path = save('stream.f64', stream);
  const sharded = { shardSize: 500 };

  test.each(allMeasures.map((measure) => [measure.id, measure] as const))(
    'a search with %s',
    async (id, measure) => {
      const found = await cluster.search(path, query, { measure: id, top: 12, ...sharded });
      const local = await search(stream, query, { measure, top: 12 });
      expect([found.matches, found.skipped]).toEqual([local.matches, local.skipped]);
      expect(found.matches).toHaveLength(12);
      expect(found.cluster.shards).toBeGreaterThanOrEqual(6);
    },
  );

  test('any selection and shard size, even one shorter than the query', async () => {
    for (let trial = 0; trial < 16; trial++) {
      const options = {
        top: random.pick([1, 3, 40, Infinity]),
        maxDistance: random.pick([undefined, 3, Infinity]),
        overlap: random.pick([0, 0.3, 1]),
        window: random.pick([0, 3, '25%', Infinity]),
        normalize: random.pick(['z', 'offset', 'none']),
      };
      const shardSize = trial === 0 ? 17 : random.integer(100, 1500);
      const found = await cluster.search(path, query, { ...options, shardSize });
      expect(found.matches).toEqual((await search(stream, query, options)).matches);
    }
  });

  test('a match of SPRING that is far longer than the first overlap', async () => {
    const slow = random.noise(2000).map((value) => value + 50);
    slow.fill(1, 300, 301).fill(2, 301, 1200).fill(3, 1200, 1201);
    const found = await cluster.search(save('slow.f64', slow), [1, 2, 3], {
      measure: 'spring',
      ...sharded,
    });
    expect(found.matches).toEqual((await search(slow, [1, 2, 3], { measure: spring })).matches);
    expect(found.matches).toEqual([{ start: 300, end: 1201, distance: 0 }]);
  });

  test('a segmentation', async () => {
    const shapes = [
      { label: 'a', series: query },
      { label: 'b', series: random.walk(37) },
    ];
    const found = await cluster.segment(path, shapes, { overlap: 0.2, ...sharded });
    const local = await segment(stream, shapes, { overlap: 0.2 });
    expect([found.segments, found.skipped]).toEqual([local.segments, local.skipped]);
    expect(found.segments.length).toBeGreaterThan(20);
  });

  test('weighted poses, from a table', async () => {
    const channels = Array.from({ length: 7 }, () => random.walk(1200));
    for (let i = 0; i < 1200; i++) {
      const norm = Math.hypot(...channels.slice(0, 4).map((values) => values[i]));
      for (const values of channels.slice(0, 4)) values[i] /= norm;
    }
    const rows = Array.from(channels[0], (_, i) => channels.map((values) => values[i]).join());
    const file = save('poses.csv', ['qw,qx,qy,qz,x,y,z', ...rows].join('\n'));
    const part = { channels: channels.map((values) => values.slice(290, 310)) };
    const options = { top: 5, normalize: 'heading' } as const;
    const found = await cluster.search({ path: file, space: 'pose' }, part, {
      ...options,
      weights: [2, 0.5],
      shardSize: 300,
    });
    const space = weightedPose({ rotation: 2, translation: 0.5 });
    expect(found.matches).toEqual(
      (await search({ channels }, part, { ...options, space })).matches,
    );
  });

  test('matrices, square and not, of series of many lengths', async () => {
    const collection = (count, length) =>
      Array.from({ length: count }, () => random.walk(length()));
    const saved = (name, all) =>
      save(
        name,
        `@problemName p\n@classLabel false\n@data\n${all.map((each) => each.join()).join('\n')}`,
      );
    const [a, b] = [30, 7].map((count) => collection(count, () => random.integer(10, 30)));
    const [first, second] = [saved('a.ts', a), saved('b.ts', b)];
    const square = await cluster.matrix(first, undefined, { window: 4 });
    expect(square.distances).toEqual((await matrix(a, undefined, { window: 4 })).distances);
    expect(square.cluster.shards).toBeGreaterThan(1);
    expect((await cluster.matrix(first, second)).distances).toEqual((await matrix(a, b)).distances);
    const refusal = await matrix(a, b, { measure: euclidean }).catch((error) => error);
    await expect(cluster.matrix(first, second, { measure: 'euclidean' })).rejects.toThrow(refusal);
  });

  test("the README's example", () => {
    const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
    const [, example, expected] = /```ts\n(.*?)\/\/ => (.*?\n)```/s.exec(readme)!;
    const code = example.replaceAll('/data', root).replaceAll('redis://queue:6379', server.url);
    const run = promisify(execFile)(process.execPath, ['--input-type=module', '-e', code]);
    return expect(run).resolves.toMatchObject({ stdout: expected });
  });

  test('two clients with the same job; progress rises; nothing is left behind', async () => {
    const shares: number[] = [];
    // More shards than go out at once, so that they cannot all end together.
    const options = { top: 4, shardSize: 250 };
    const [one, two] = await Promise.all([
      cluster.search(path, query, { ...options, onProgress: (share) => shares.push(share) }),
      cluster.search(path, query, options),
    ]);
    const { matches } = await search(stream, query, { top: 4 });
    expect([one.matches, two.matches]).toEqual([matches, matches]);
    expect(shares).toEqual(shares.toSorted((p, q) => p - q));
    expect([shares[0] < 1, shares.at(-1)]).toEqual([true, 1]);
    await expect.poll(leftovers).toEqual(NOTHING);
  });
});
