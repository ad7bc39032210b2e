import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeAtomically } from '@tswarp/datasets/node';
import { buildIndex, loadIndex } from '@tswarp/indexing';
import { openIndex } from '@tswarp/indexing/node';
import { afterAll, expect, test } from 'vitest';
import { expectNeighbors } from '../../../test/support/nearest-checks.ts';
import { naiveDtw } from '../../../test/support/oracles.ts';
import { seeded } from '../../../test/support/random.ts';

const folder = mkdtempSync(join(tmpdir(), 'tswarp-index-'));
afterAll(() => rmSync(folder, { recursive: true }));

const saveIndex = (index, path, options) =>
  writeAtomically(path, (put) => index.write(put, options));

/** Holds these series in 2 segments. Every later version must open it: never write it again. */
const SAVED = fileURLToPath(new URL('version-1.tsidx', import.meta.url));
const SERIES = Array.from({ length: 70 }, (_, k) =>
  Array.from({ length: k < 67 ? 5 : 3 }, (_, i) => (k * (i + 2) * 37) % 101),
);
const QUERY = [10, 50, 20, 80, 30];

test('a file of format 1 opens and answers', async () => {
  const index = openIndex(SAVED);
  const { neighbors } = await index.nearest([QUERY], { window: 1, top: 70 });
  expectNeighbors(
    neighbors[0],
    SERIES.map((each) => naiveDtw(QUERY, each, 1)),
    { top: 70 },
  );
  index.close();
  await expect(index.nearest([QUERY])).rejects.toThrow(/has been closed/);
});

test('every truncation is refused on opening, and every changed byte once it is read', async () => {
  const bytes = readFileSync(SAVED);
  for (let size = 0; size < bytes.length; size += 7)
    expect(() => loadIndex(bytes.subarray(0, size))).toThrow(/is truncated/);
  for (let at = 0; at < bytes.length; at += at < 100 ? 1 : 5) {
    const damaged = Uint8Array.from(bytes);
    damaged[at] ^= 1 << (at % 8);
    const readAll = async () => loadIndex(damaged).nearest([QUERY], { top: 70 });
    await expect(readAll()).rejects.toThrow(/damaged|has format/);
  }
  expect(() => loadIndex(Buffer.concat([bytes, bytes]))).toThrow(/bytes after its end/);
  bytes.writeDoubleLE(2, 8);
  expect(() => loadIndex(bytes)).toThrow(/has format 2/);
  expect(() => openIndex(folder)).toThrow(/directory/);
});

test('a query reads a small part of the file', async () => {
  const random = seeded(1);
  const path = join(folder, 'walks.tsidx');
  await saveIndex(await buildIndex(Array.from({ length: 5000 }, () => random.walk(128))), path);
  const bytes = readFileSync(path);
  let read = 0;
  const index = loadIndex({
    name: path,
    size: bytes.length,
    read: (position, into) => (read += bytes.copy(into, 0, position)),
  });
  await index.nearest([random.walk(128)], { window: 3 });
  expect(read).toBeLessThan(bytes.length / 5);
});

test('a save that is killed or aborted leaves the old file whole', async () => {
  const own = mkdtempSync(join(folder, 'save-'));
  const path = join(own, 'kept.tsidx');
  await saveIndex(await buildIndex(SERIES), path);
  const [before, index] = [readFileSync(path), openIndex(path)];
  index.insert(QUERY);
  await expect(saveIndex(index, path, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
  expect(readdirSync(own)).toEqual(['kept.tsidx']);
  const script = `
    import { writeAtomically } from '@tswarp/datasets/node';
    import { openIndex } from '@tswarp/indexing/node';
    const index = openIndex(process.argv[1]);
    index.insert([1, 2, 3]);
    await writeAtomically(process.argv[1], (put) =>
      index.write((at, bytes) => (at > 1000 ? process.kill(process.pid, 'SIGKILL') : put(at, bytes))),
    );`;
  const { signal } = spawnSync(process.execPath, ['--input-type=module', '-e', script, path]);
  expect(signal).toBe('SIGKILL');
  expect(readFileSync(path)).toEqual(before);

  await saveIndex(index, path);
  index.close();
  const saved = loadIndex(readFileSync(path));
  expect((await saved.nearest([QUERY])).neighbors).toEqual([[{ index: 70, distance: 0 }]]);
});
