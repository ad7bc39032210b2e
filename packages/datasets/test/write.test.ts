import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatCsv, randomWalk } from '@tswarp/datasets';
import { openDataset, writeBlocks, writeSeries } from '@tswarp/datasets/node';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { all } from './support.ts';

let folder;
beforeEach(() => void (folder = fs.mkdtempSync(join(tmpdir(), 'tswarp-test-'))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

async function readBack(path) {
  const file = await openDataset(path);
  return Promise.all(file.channels.map(all)).finally(() => file.close());
}

test.each(['npy', 'f64', 'f32', 'csv', 'txt'])(
  '.%s reads back, from blocks in any order',
  async (type) => {
    const [path, samples] = [join(folder, `a.${type}`), randomWalk(900)];
    samples[450] = NaN;
    const produce = async (write) => {
      for (const start of [600, 0, 300]) await write(start, samples.subarray(start, start + 300));
    };
    await writeBlocks(path, produce, { shape: [900] });
    expect(await readBack(path)).toEqual([
      Array.from(type === 'f32' ? new Float32Array(samples) : samples),
    ]);
    expect(fs.readdirSync(folder)).toEqual([`a.${type}`]);
  },
);

test.each(['npy', 'tsv'])('.%s holds a matrix row by row', async (type) => {
  const path = join(folder, `m.${type}`);
  await writeBlocks(path, (write) => write(0, Float64Array.of(5, 2, 3, 4, 9, 1)), {
    shape: [3, 2],
  });
  expect((await readBack(path)).join(' ')).toBe('5,3,9 2,4,1');
});

test.each([
  [() => Promise.reject(new Error('lost')), /lost/],
  [async () => {}, /1 of the 2 values/],
  [(write) => write(1, Float64Array.of(1e300)), /too large for float32/],
])('failure %# leaves the old file, and nothing else', async (goOn, message) => {
  const path = join(folder, 'a.f32');
  fs.writeFileSync(path, 'old');
  const produce = (write) => write(0, Float64Array.of(1)).then(() => goOn(write));
  await expect(writeBlocks(path, produce, { shape: [2] })).rejects.toThrow(message);
  expect([fs.readdirSync(folder), fs.readFileSync(path, 'utf8')]).toEqual([['a.f32'], 'old']);
});

test('an input is not overwritten, under any of its names', async () => {
  const [input, link] = [join(folder, 'in.csv'), join(folder, 'link.csv')];
  fs.writeFileSync(input, '1\n');
  fs.symlinkSync(input, link);
  await expect(writeSeries(link, [2], { inputs: [input] })).rejects.toThrow(/it is an input/);
  expect(fs.readFileSync(input, 'utf8')).toBe('1\n');
});

test('text too large to keep in memory reads right', async () => {
  const path = join(folder, 'large.txt');
  fs.writeFileSync(path, '1\n2\n3\n4\n5\n6\n7\n'.repeat(1e6));
  const file = await openDataset(path);
  for (const start of [0, 16_383, 6_999_997]) {
    const expected = [0, 1, 2].map((i) => ((start + i) % 7) + 1);
    expect(Array.from(await file.channels[0].read(start, start + 3))).toEqual(expected);
  }
  file.close();
  await expect(file.channels[0].read(0, 1)).rejects.toThrow(/closed/);
});

test('text in a CSV result cannot become a formula', () => {
  expect(formatCsv([['=1+1', '-1.5', -2, '-1+A1', 'a,b']])).toBe(
    `"'=1+1",-1.5,-2,"'-1+A1","a,b"\n`,
  );
});
