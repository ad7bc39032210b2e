import { setImmediate } from 'node:timers/promises';
import { euclidean } from '@tswarp/measures';
import { prepare, profile, search } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import { webgpu } from '@tswarp/webgpu-backend';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.ts';
import { available, offerSoftwareAdapter } from '../../../test/support/requirements.ts';
import { History } from '../dist/shards/history.js';

const random = seeded(6);
const [stream, query] = [random.walk(30_000).with(9000, NaN), random.walk(24)];
const expected = await search(stream, query, { top: 4, threads: 1 });

/** A backend whose batches are short, so that the stream is many of them. */
const cramped = (backend, watch = () => {}) => ({
  name: backend.name,
  async open(wanted) {
    const session = await backend.open(wanted);
    const appetite = { ...session.appetite, values: 2 ** 13, mostValues: 2 ** 13 };
    const tile = (task) => {
      watch(task.samples);
      session.tile(task);
    };
    return { ...session, appetite, tile };
  },
  retain: (samples) => backend.retain(samples),
});

describe('a device', () => {
  test('has later shards uploaded while it computes one, and keeps none', async () => {
    const [retained, counts] = [new Set<Float64Array>(), []];
    let strangers = 0;
    const device = {
      name: 'device',
      async open(wanted) {
        const session = await wasm.open(wanted);
        async function select(task) {
          await setImmediate();
          counts.push(retained.size);
          return session.select(task);
        }
        return { ...session, select };
      },
      async retain(samples) {
        await setImmediate();
        retained.add(samples);
        return () => retained.delete(samples);
      },
    };
    const isAt = ({ byteOffset }) => [...retained].some((each) => each.byteOffset === byteOffset);
    const backend = cramped(device, (samples) => (strangers += Number(!isAt(samples))));
    expect((await search(stream, query, { top: 4, backend })).matches).toEqual(expected.matches);
    expect([Math.max(...counts), strangers, retained.size]).toEqual([3, 0, 0]);
  });

  test('that cannot take a shard fails the search', async () => {
    const backend = cramped({ ...wasm, retain: () => Promise.reject(new Error('full')) });
    await expect(search(stream, query, { backend })).rejects.toThrow('full');
  });
});

offerSoftwareAdapter();
const opens = await webgpu.open('float32').then(
  (session) => session.close() ?? true,
  () => false,
);

describe.runIf(available('a WebGPU adapter', opens))('the GPU, over many shards,', () => {
  const backend = cramped(webgpu);

  test('searches an array and a prepared stream', async () => {
    const prepared = prepare(stream);
    for (const source of [stream, prepared]) {
      const { matches, skipped } = await search(source, query, { top: 4, backend });
      expect([matches, skipped]).toEqual([expected.matches, expected.skipped]);
    }
    prepared.close();
  });

  test('gives a profile', async () => {
    const exact = await profile(stream, query, { measure: euclidean });
    const { distances } = await profile(stream, query, { measure: euclidean, backend });
    const differs = (wanted, i) =>
      !Object.is(wanted, distances[i]) && !(Math.abs(wanted - distances[i]) < 1e-3);
    expect(exact.distances.findIndex(differs)).toBe(-1);
  });
});

describe('the history of like jobs', () => {
  const startsOf = (history, times, count) =>
    Array.from({ length: count }, () => {
      const start = history.choose(Object.keys(times));
      history.record(start, times[start]);
      return start;
    });

  test('tries each start twice, keeps the quickest, and notices a change', () => {
    const history = new History();
    expect(startsOf(history, { threads: 20, alone: 90, gpu: 10 }, 8).join(' ')).toBe(
      'threads threads alone alone gpu gpu gpu gpu',
    );
    const later = startsOf(history, { threads: 2, alone: 9, gpu: 10 }, 100);
    expect(later.slice(-20).filter((start) => start === 'threads').length).toBeGreaterThan(17);
  });

  test('tries no helper on a job that is over at once', () => {
    const starts = startsOf(new History(), { alone: 0.2, threads: 1, gpu: 5 }, 50);
    expect(new Set(starts)).toEqual(new Set(['alone']));
  });
});
