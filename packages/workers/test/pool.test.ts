import { startThread, WorkerPool } from '@tswarp/workers';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';

const contents = `
  import { serve } from '@tswarp/workers/serve';
  let calls = 0;
  serve({
    count: () => ++calls,
    fail() { throw new Error('refused'); },
    die: () => process.exit(3),
    spin() { for (;;); },
  });`;
const [{ text }] = buildSync({
  stdin: { contents, resolveDir: import.meta.dirname },
  bundle: true,
  write: false,
}).outputFiles;
const createPool = (source = text) => new WorkerPool(() => startThread(source));

test('a worker that is handed back is used again, also after an error', async () => {
  const pool = createPool();
  const worker = await pool.take();
  expect(await worker.call((remote) => remote.count())).toBe(1);
  await expect(worker.call((remote) => remote.fail())).rejects.toThrow('refused');
  pool.handBack(worker);
  const again = await pool.take();
  expect(await again.call((remote) => remote.count())).toBe(2);
  again.terminate();
});

test('a dead worker rejects its calls, and leaves the pool', async () => {
  const pool = createPool();
  const worker = await pool.take();
  await expect(worker.call((remote) => remote.die())).rejects.toThrow('exited with code 3');
  await expect(worker.call((remote) => remote.count())).rejects.toThrow('a worker died');
  pool.handBack(worker);
  expect(pool.idleCount).toBe(0);
});

test('a worker that cannot start rejects', async () => {
  const worker = await createPool('throw new Error("broken")').take();
  await expect(worker.call((remote) => remote.count())).rejects.toThrow('broken');
});

test('a busy worker is stopped when it is handed back', async () => {
  const pool = createPool();
  const worker = await pool.take();
  const spinning = worker.call((remote) => remote.spin());
  pool.handBack(worker);
  await expect(spinning).rejects.toThrow('stopped');
});

test('a worker that is only on a brief call is kept', async () => {
  const pool = createPool();
  const worker = await pool.take();
  const first = worker.call((remote) => remote.count(), { isBrief: true });
  pool.handBack(worker);
  const again = await pool.take();
  expect([await again.call((remote) => remote.count()), await first]).toEqual([2, 1]);
  again.terminate();
});
