// Sparse files: they take no room, and read as zeros.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readdirSync, readFileSync, truncateSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDataset } from '@tswarp/datasets/node';
import { dtw, euclidean, gem, msm, spring } from '@tswarp/measures';
import { search } from '@tswarp/search';
import { runSearchPart } from '@tswarp/search/parts';
import { expect, test } from 'vitest';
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

test.each([dtw, euclidean, msm, gem, spring].map((measure) => [measure.id, measure] as const))(
  'positions pass 2^32 with %s',
  async (_, measure) => {
    const file = await openDataset(huge);
    const [stream] = file.channels;
    // Reading all that comes before would take minutes.
    async function dispatch(work) {
      const part = { from: first + 500, to: work.total, threshold: Infinity };
      const { outcome, report } = await runSearchPart(work.job, { stream }, part, { threads: 2 });
      await work.accept(outcome);
      return report;
    }
    const { matches } = await search(stream, query, { measure, top: 2, dispatch });
    file.close();
    expect(matches.map(({ start, end }) => [start - first, end - first])).toEqual([
      [1990, 2022],
      [3100, 3132],
    ]);
  },
);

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
