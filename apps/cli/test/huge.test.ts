// Sparse files: they take no room, and read as zeros.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  truncateSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDataset, writeBlocks } from '@tswarp/datasets/node';
import { dtw, euclidean, gem, msm, spring } from '@tswarp/measures';
import { profile, profileBlocks, search } from '@tswarp/search';
import { segment } from '@tswarp/segmentation';
import { afterAll, describe, expect, test } from 'vitest';
import { dispatch as dispatchHere } from '../../../packages/search/dist/shards/dispatch.js';
import { seeded } from '../../../test/support/random.ts';
import { bin, workspace } from './support.ts';

const { folder, shell, save } = workspace();
const random = seeded(2);
const query = Float32Array.from(random.walk(32));
save('query.f32', query);

function sparse(name, length, start, samples) {
  const descriptor = openSync(join(folder, name), 'w');
  writeSync(descriptor, samples, 0, samples.byteLength, 4 * start);
  closeSync(descriptor);
  truncateSync(join(folder, name), 4 * length);
  return join(folder, name);
}

const [first, tail] = [2 ** 32 - 2000, Float32Array.from(random.walk(4000))];
tail.set(query, 1990);
tail.set(query, 3100);
const huge = sparse('huge.f32', first + tail.length, first, tail);

describe('positions pass 2^32', async () => {
  const file = await openDataset(huge);
  afterAll(() => file.close());
  const [stream] = file.channels;
  const SKIPPED = 500;
  // Reading all that comes before would take minutes.
  const dispatch = (work) =>
    dispatchHere({ ...work, first: first + SKIPPED, total: work.total - first - SKIPPED }, {});
  const named = (...measures) => measures.map((measure) => [measure.id, measure] as const);
  const inTail = ({ start, end }) => [start - first, end - first];
  const copies = [
    [1990, 2022],
    [3100, 3132],
  ];

  test.each(named(dtw, euclidean, msm, gem, spring))('in a search with %s', async (_, measure) => {
    const { matches } = await search(stream, query, { measure, top: 2, dispatch });
    expect(matches.map(inTail)).toEqual(copies);
  });

  test.each(named(gem, dtw))('in a segmentation with %s', async (_, measure) => {
    const shapes = [
      { label: 'other', series: random.noise(20) },
      { label: 'query', series: query },
    ];
    const { segments } = await segment(stream, shapes, { measure, maxScore: 1e-6, dispatch });
    expect(segments.map((each) => [...inTail(each), each.label])).toEqual(
      copies.map((copy) => [...copy, 'query']),
    );
  });

  test.each(named(dtw, euclidean, gem, spring))('in a profile with %s', async (_, measure) => {
    const expected = await profile(tail, query, { measure });
    let count = 0;
    function check(from, distances, { total, starts }) {
      expect(total - first).toBe(expected.distances.length);
      distances.forEach((distance, k) => {
        expect(distance).toBeCloseTo(expected.distances[from - first + k], 6);
        if (starts) expect(starts[k] - first).toBe(expected.starts[from - first + k]);
        count++;
      });
    }
    await profileBlocks(stream, query, check, { measure, dispatch });
    expect(count).toBe(expected.distances.length - SKIPPED);
  });

  test('in the file of a profile', async () => {
    const found = new Float32Array(tail.length);
    async function produce(write) {
      await write(first, Float64Array.from(tail));
      const unfinished = readdirSync(folder).find((name) => name.endsWith('.tmp'));
      const descriptor = openSync(join(folder, unfinished), 'r');
      readSync(descriptor, found, 0, found.byteLength, 4 * first);
      closeSync(descriptor);
    }
    const writing = writeBlocks(join(folder, 'out.f32'), produce, { shape: [stream.length] });
    await expect(writing).rejects.toThrow(`4000 of the ${stream.length} values`);
    expect(found).toEqual(tail);
  });
});

test('a stream of 500 MB as float64 is searched within 400 MB', async () => {
  const length = 2 ** 26;
  sparse('long.f32', length, length - tail.length, tail);
  save('peak.mjs', "process.on('exit', () => console.error(process.resourceUsage().maxRSS));");
  const command = 'search long.f32 query.f32 --threads 2 --backend wasm --json';
  const { stdout, stderr } = await shell(`"$NODE" --import ./peak.mjs "$BIN" ${command}`);
  expect(JSON.parse(stdout).matches[0].start).toBe(length - tail.length + 1990);
  expect(1024 * Number(stderr)).toBeLessThan(400e6);
});

test.each([
  'search huge.f32 query.f32',
  'segment huge.f32 --shape a=query.f32 --top 1',
  'profile huge.f32 query.f32 --out kept.npy',
])('Ctrl-C ends %s, and leaves the folder as it was', async (command) => {
  save('kept.npy', 'earlier');
  const before = readdirSync(folder);
  const child = spawn(process.execPath, [bin, ...command.split(' ')], { cwd: folder });
  const ended = once(child, 'exit');
  if (command.includes('--out'))
    await expect.poll(() => readdirSync(folder), { timeout: 20_000 }).not.toEqual(before);
  await sleep(500);
  child.kill('SIGINT');
  expect(await ended).toEqual([null, 'SIGINT']);
  expect(readdirSync(folder)).toEqual(before);
  expect(readFileSync(join(folder, 'kept.npy'), 'utf8')).toBe('earlier');
});
