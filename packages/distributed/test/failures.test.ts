// A frozen worker holds its shard for as long as a test needs, so no test depends on a race.
import { once } from 'node:events';
import { chmodSync, symlinkSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BackendError, InputError } from '@tswarp/core';
import { search } from '@tswarp/search';
import { Queue } from 'bullmq';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.ts';
import { hasRedis } from '../../../test/support/requirements.ts';
import { connect } from '../dist/index.js';
import { NOTHING, QUEUE, script, testCluster } from './support.ts';

describe.runIf(hasRedis())('a cluster in trouble', async () => {
  if (!hasRedis()) return;
  const { outside, root, server, redis, cluster, spawnWorker, save, active, leftovers } =
    await testCluster();
  const random = seeded(3);
  const [stream, query] = [random.walk(20_000), random.walk(32)];
  const path = save('stream.f64', stream);
  const options = { top: 5, shardSize: 1000 };
  const { matches } = await search(stream, query, { top: 5 });
  const slowly = { timeout: 20_000, interval: 20 };

  /** Starts a search, and waits until a frozen worker holds its first shard. */
  async function midShard(file = path, more = {}, client = cluster) {
    const worker = await spawnWorker({ isFrozen: true });
    const ending = client.search(file, query, { ...options, ...more }).catch((error) => error);
    await expect.poll(active, slowly).toHaveLength(1);
    return { worker, ending };
  }

  function expectError(error, kind, message) {
    expect(error).toBeInstanceOf(kind);
    expect(error.message).toMatch(message);
  }

  test('the shard of a killed worker goes to another', async () => {
    const { worker, ending } = await midShard();
    await worker.kill();
    await spawnWorker();
    expect((await ending).matches).toEqual(matches);
    expect(await leftovers()).toEqual(NOTHING);
  });

  test('a worker keeps its lock however long it computes, and outlives a crash', async () => {
    const { worker, ending } = await midShard();
    const [id] = await active();
    await sleep(3000);
    expect(await redis.exists(`bull:${QUEUE}:${id}:lock`)).toBe(1);
    worker.signalComputing('SIGKILL');
    expect((await ending).matches).toEqual(matches);
  });

  test('a worker that is asked to stop hands its shard back', async () => {
    const { worker, ending } = await midShard();
    await worker.kill('SIGTERM');
    expect([worker.child.exitCode, await active()]).toEqual([0, []]);
    await spawnWorker();
    expect((await ending).matches).toEqual(matches);
  });

  test('a restart of Redis that loses every job only costs time', async () => {
    const { worker, ending } = await midShard();
    await server.stop();
    await server.start();
    worker.signalComputing('SIGCONT');
    expect((await ending).matches).toEqual(matches);
    expect(await leftovers()).toEqual(NOTHING);
  });

  test('a killed client, run again, picks up the finished shards', async () => {
    await spawnWorker();
    const client = script(`
      const cluster = await tswarp.connect('${server.url}');
      const onProgress = (share) => share >= 0.5 && process.kill(process.pid, 'SIGKILL');
      await cluster.search(${JSON.stringify(path)}, [${query.join()}], { ...${JSON.stringify(options)}, onProgress });`);
    expect(await once(client, 'exit')).toEqual([null, 'SIGKILL']);
    const again = await cluster.search(path, query, options);
    expect(again.matches).toEqual(matches);
    expect(again.cluster.resumed).toBeGreaterThanOrEqual(10);
    expect(await leftovers()).toEqual(NOTHING);
  });

  test('cancelling stops the shard in hand, and leaves nothing', async () => {
    const controller = new AbortController();
    const { ending } = await midShard(path, { signal: controller.signal });
    controller.abort();
    expect((await ending).name).toBe('AbortError');
    await expect.poll(leftovers, slowly).toEqual(NOTHING);
    expect((await cluster.search(path, query, options)).matches).toEqual(matches);
  });

  test('no worker at all is an error', async () => {
    const impatient = await connect(server.url, { patience: 1 });
    const error = await impatient.search(path, query).catch((reason) => reason);
    impatient.close();
    expectError(error, BackendError, /has had no worker for 1 s; start one with tswarp worker/);
    expect(await leftovers()).toEqual(NOTHING);
  });

  test('a server that stays away is an error', async () => {
    const impatient = await connect(server.url, { patience: 2 });
    const { worker, ending } = await midShard(path, {}, impatient);
    await server.stop();
    expectError(await ending, BackendError, /has not answered for 2 s/);
    await worker.kill('SIGTERM');
    impatient.close();
    await server.start();
    expect(worker.child.exitCode).toBe(0);
  });

  test('an idle worker stops while the server is away', async () => {
    const worker = await spawnWorker();
    await server.stop();
    await worker.kill('SIGTERM');
    await server.start();
    expect(worker.child.exitCode).toBe(0);
  });

  test('a file that the worker may not read is bad input', async () => {
    const locked = save('locked.f64', stream);
    chmodSync(locked, 0);
    // Root reads anything, unless it gives that right up.
    const prefix =
      process.getuid!() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
    await spawnWorker({ prefix });
    const error = await cluster.search(locked, query).catch((reason) => reason);
    expectError(error, InputError, `${locked}: permission is denied`);
    await expect.poll(leftovers, slowly).toEqual(NOTHING);
  });

  test.each([
    ['a small file, by its contents', 0],
    ['a large one, by its time', 2 ** 27],
  ])('a worker notices a change of one sample in %s', async (_, size) => {
    const file = save('changing.f64', stream);
    if (size) truncateSync(file, size);
    utimesSync(file, 1000, 1000);
    const { worker, ending } = await midShard(file);
    writeFileSync(file, stream.with(15_000, 0), { flag: 'r+' });
    if (!size) utimesSync(file, 1000, 1000);
    worker.signalComputing('SIGCONT');
    expectError(await ending, InputError, /changing.f64: the worker's file differs/);
  });

  test('a worker reads only below its root, whatever links and headers say', async () => {
    await spawnWorker();
    const samples = Int16Array.from(stream);
    for (const name of ['root-2.f64', 'signal.dat']) writeFileSync(join(outside, name), samples);
    symlinkSync(join(outside, 'root-2.f64'), join(root, 'link.f64'));
    symlinkSync(join(outside, 'signal.dat'), join(root, 'record.dat'));
    const header = save('record.hea', 'record 1 360 20000\nrecord.dat 16\n');
    for (const file of [`${root}/../root-2.f64`, join(root, 'link.f64'), header]) {
      const error = await cluster.search(file, query).catch((reason) => reason);
      expectError(error, InputError, /lies outside the root of the worker/);
    }
    symlinkSync(path, join(root, 'inside.f64'));
    expect((await cluster.search(join(root, 'inside.f64'), query, options)).matches).toEqual(
      matches,
    );
  });

  test('a job that is not valid fails at its first attempt; one that is may run twice', async () => {
    const controller = new AbortController();
    const { worker, ending } = await midShard(path, { signal: controller.signal });
    const queue = new Queue(QUEUE, { connection: redis });
    const { data: valid } = (await queue.getJob((await active())[0]))!;
    worker.signalComputing('SIGCONT');
    controller.abort();
    await ending;

    async function finished(data) {
      const job = await queue.add('shard', data, { attempts: 3 });
      await expect.poll(() => job.getState(), slowly).toMatch(/completed|failed/);
      return (await queue.getJob(job.id!))!;
    }
    const changed = (change) => {
      const order = JSON.parse(valid);
      change(order, order.task);
      return JSON.stringify(order);
    };
    for (const [data, reason] of [
      [{ some: 'object' }, /not in this version's format/],
      [changed((_, { call }) => (call.options.rule = 'x + 1')), /Unrecognized key: "rule"/],
      [changed((_, { call }) => (call.options.measure = './mine.js')), /measure must be one of/],
      [changed((_, { call }) => (call.options.top = -1)), /top must be/],
      [changed((_, { call }) => (call.options.window = 7)), /same versions/],
      [changed((_, { sources }) => (sources[0].files[0].path = '-')), /outside the root/],
      [changed(({ part }) => (part.to = 20_001)), /is no shard of 20000/],
    ]) {
      const job = await finished(data);
      expect(job.failedReason).toMatch(reason as RegExp);
      expect(job.attemptsMade).toBe(1);
    }
    for (const job of [await finished(valid), await finished(valid)])
      expect(JSON.parse(job.returnvalue).values.$samples).not.toBe('');
    await queue.close();
  });
});
