import { execFileSync } from 'node:child_process';
import { js } from '@tswarp/js-backend';
import { euclidean } from '@tswarp/measures';
import { profile, profileBlocks, search } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.ts';
import { Q, T } from '../../../test/support/search-checks.ts';

const random = seeded(1);
const stream = random.walk(600_000).with(300_000, NaN);
const query = random.walk(96);

/** The stream as a slow recording, which leaves workers the time to start and join in. */
const slowly = (samples, onRead = () => {}) => ({
  length: samples.length,
  async read(start, end) {
    onRead(start);
    await new Promise((resolve) => setTimeout(resolve, 40));
    return samples.subarray(start, end);
  },
});

describe('threads', () => {
  test.each([
    [{ top: 25 }, 2],
    [{ maxDistance: 2.2, overlap: 0.5 }, 3],
    [{ top: 5, measure: euclidean }, 6],
    [{ top: 2, measure: euclidean, backend: js }, 2],
  ])('give the answer of one thread for %j', async (options, threads) => {
    const alone = await search(stream, query, { ...options, threads: 1 });
    const together = await search(slowly(stream), query, { ...options, threads });
    expect(alone.matches.length).toBeGreaterThan(1);
    expect(together.matches).toEqual(alone.matches);
    expect([alone.threads, alone.skipped, together.skipped]).toEqual([1, 96, 96]);
    expect(together.threads).toBeGreaterThan(1);
  });

  test('share a profile', async () => {
    const alone = await profile(stream, query, { measure: euclidean, threads: 1 });
    const together = await profile(slowly(stream), query, { measure: euclidean, threads: 2 });
    const differs = (distance, start) => Math.abs(distance - alone.distances[start]) > 1e-9;
    expect([together.threads, together.distances.findIndex(differs)]).toEqual([2, -1]);
  });

  test('that die leave their shards to the caller', async () => {
    const script = `
      import { Worker } from 'node:worker_threads';
      import { search } from '@tswarp/search';
      const workers = [];
      process.on('worker', (worker) => workers.push(worker));
      const stream = Float64Array.from({ length: 500_000 }, (_, i) => Math.sin(i * i * 0.37));
      const query = stream.slice(0, 64).reverse();
      const onProgress = (share) => share > 0.4 && workers.forEach((worker) => worker.terminate());
      const damaged = await search(stream, query, { top: 5, threads: 3, onProgress });
      const count = workers.length;
      const whole = await search(stream, query, { top: 5, threads: 2 });
      console.log(JSON.stringify({ count, damaged: damaged.matches, whole: whole.matches }));`;
    // This also shows that a process with idle workers exits by itself.
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', script]);
    const { count, damaged, whole } = JSON.parse(output);
    expect([count, damaged]).toEqual([2, whole]);
  });

  test('do not start for a small job', async () => {
    expect(await search(T, Q, { threads: 8 })).toMatchObject({ backend: 'wasm', threads: 1 });
  });
});

describe('a long call', () => {
  const noise = random.noise(400_000);

  test('reports rising progress that ends at 1', async () => {
    const shares = [];
    await search(noise, random.noise(64), { onProgress: (share) => shares.push(share) });
    expect(shares.length).toBeGreaterThan(2);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.indexOf(1)).toBe(shares.length - 1);
  });

  test.each([search, profile])('stops when it is cancelled', async (call) => {
    const controller = new AbortController();
    const options = { signal: controller.signal, threads: 2, onProgress: () => controller.abort() };
    await expect(call(noise, random.noise(4096), options)).rejects.toThrow('aborted');
    await expect(call(T, Q, options)).rejects.toThrow('aborted');
  });

  test('fails with its recording, its writer or its backend', async () => {
    const fail = () => {
      throw new Error('broken');
    };
    const unreadable = slowly(stream, (start) => start > 400_000 && fail());
    await expect(search(unreadable, query, { threads: 2 })).rejects.toThrow('broken');
    await expect(profileBlocks(T, Q, fail)).rejects.toThrow('broken');
    const backend = {
      name: 'bad',
      open: async (wanted) => ({ ...(await wasm.open(wanted)), grid: fail }),
    };
    await expect(search(stream, query, { backend })).rejects.toThrow('broken');
  });
});

test('pruning counts account for every window', async () => {
  const { pruning, skipped } = await search(stream, query, { pruning: true, threads: 1 });
  const { float64, ...stages } = pruning;
  expect(Object.values(stages).reduce((a, b) => a + b) + skipped).toBe(
    stream.length - query.length + 1,
  );
  for (const stage of ['LB_PAA', 'LB_Kim', 'block DTW', 'DTW'])
    expect(stages[stage]).toBeGreaterThan(0);
  expect(float64).toBeLessThan(100);
});

test.each([
  [[1, 2, 3], Q, {}, 'the query (8 samples) is longer than the stream (3)'],
  [[], Q, {}, 'the stream is empty'],
  [T, [], {}, 'the query is empty'],
  [T, [0, NaN, 1], {}, 'the query has a gap (NaN) at index 1'],
  [T, Q, { tops: 2 }, 'search has no option "tops"'],
  [T, Q, { top: 0 }, 'top must be a whole number'],
  [T, Q, { maxDistance: NaN }, 'maxDistance must be'],
  [T, Q, { overlap: 2 }, 'overlap must be'],
  [T, Q, { normalize: true }, 'normalize must be one of z, offset, none'],
  [T, Q, { threads: 0 }, 'threads must be'],
  [T, Q, { backend: 'wasm' }, 'backend must be a backend'],
  [T, Q, { measure: 'dtw' }, 'measure must be a measure'],
  [T, Q, { measure: euclidean, window: 3 }, 'euclidean has no option "window"'],
])('bad input %# is refused', async (samples, shape, options, message) => {
  await expect(search(samples, shape, options)).rejects.toThrow(message);
});
