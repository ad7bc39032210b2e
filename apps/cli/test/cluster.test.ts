import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.ts';
import { heard, startRedis, stop } from '../../../test/support/redis.ts';
import { hasRedis } from '../../../test/support/requirements.ts';
import { bin, workspace } from './support.ts';

const { folder, shell, json, save } = workspace();
const random = seeded(9);
for (const name of ['a.f64', 'b.f64']) save(name, random.walk(5000));
save('query.txt', random.walk(30).join('\n'));
save(
  'table.csv',
  ['left;right', ...Array.from(random.walk(900), (v, i) => `${v};${i % 7 ? v * v : -99}`)].join(
    '\n',
  ),
);
save(
  'set_TRAIN.tsv',
  Array.from({ length: 20 }, (_, k) => [k % 2, ...random.walk(25)].join('\t')).join('\n'),
);

mkdirSync(join(folder, 'many'));
for (let k = 0; k < 40; k++) save(`many/${k}.txt`, random.walk(300).with(k, NaN).join('\n'));

test('without --cluster, BullMQ is not loaded', async () => {
  const loaded = async (command) => {
    await shell(`NODE_V8_COVERAGE=loaded tswarp ${command}`);
    return readdirSync(join(folder, 'loaded'))
      .flatMap((name) => JSON.parse(readFileSync(join(folder, 'loaded', name), 'utf8')).result)
      .filter(({ url }) => url.startsWith('file:'))
      .some(({ url }) => /moveToActive|ioredis:/.test(readFileSync(new URL(url), 'utf8')));
  };
  expect(await loaded('search a.f64 query.txt --threads 1')).toBe(false);
  expect(await loaded('search a.f64 query.txt --cluster redis://127.0.0.1:1')).toBe(true);
});

test.each([
  'search a.f64 query.txt --clustre=redis://:hunter2@127.0.0.1:1',
  'search a.f64 redis://:hunter2@127.0.0.1:1',
  'search a.f64 query.txt --cluster redis://:hunter2@127.0.0.1:1',
  'worker --root . --cluster redis://:hunter2@127.0.0.1:1',
])('%s fails without showing the password', async (command) => {
  const { code, stdout, stderr } = await shell(`tswarp ${command}`);
  expect(code).toBeGreaterThan(0);
  expect(stdout + stderr).toMatch(/^tswarp: (?!.*hunter2).*127.0.0.1:1.*\n$/);
});

describe.runIf(hasRedis())('with a worker', async () => {
  if (!hasRedis()) return;
  const server = await startRedis((port) => ['--port', port, '--requirepass', 'hunter2']);
  const url = `redis://:hunter2@127.0.0.1:${server.port}`;
  const start = (command) =>
    spawn(process.execPath, [bin, ...command.split(' '), '--cluster', url], { cwd: folder });
  const worker = start('worker --root . --threads 1');
  const greeting = await heard(worker, /serving.*\n/).catch(async (error) => {
    await server.stop();
    throw error;
  });
  const ask = (...words) =>
    String(
      execFileSync('redis-cli', [
        '-p',
        server.port,
        '--no-auth-warning',
        '-a',
        'hunter2',
        ...words,
      ]),
    ).trim();
  afterAll(async () => {
    await stop(worker);
    await server.stop();
  });

  test.each([
    ['search a.f64 query.txt --top 5 --window 5', 'matches'],
    ['search "*.f64" query.txt --max-distance 4 --measure euclidean --backend js', 'matches'],
    ['search table.csv --columns right --missing -99 --query-range 1:6 --top 3', 'matches'],
    ['segment a.f64 --shape q=query.txt --shape r=100:140 --param alpha=0.05', 'segments'],
  ])('%s gives the local answer', async (command, field) => {
    const local = await json(`tswarp ${command}`);
    const remote = await json(`tswarp ${command} --cluster ${url} --shard-size 400`);
    expect(local[field].length).toBeGreaterThan(2);
    expect([remote[field], remote.skipped]).toEqual([local[field], local.skipped]);
    expect((remote.files?.[0] ?? remote).cluster.shards).toBeGreaterThan(2);
  });

  const shardsLeft = () => ask('keys', 'bull:tswarp-1:*-[0-9]*');

  test('many small files give the local rows and notes', async () => {
    const command = 'tswarp search many query.txt --top 2 --csv';
    const local = await shell(command);
    expect(local.stdout.split('\n').length).toBe(82);
    expect(await shell(`${command} --cluster ${url}`)).toEqual(local);
  });

  test('the first bad file of many ends the command, and leaves no shards', async () => {
    await shell('cp -r many some; echo 1 > some/9.txt; : > some/12.txt');
    const { code, stderr } = await shell(`tswarp search some query.txt --cluster ${url}`);
    expect([code, stderr]).toEqual([
      2,
      expect.stringMatching(/^tswarp: some\/9.txt: .*longer.*\n$/),
    ]);
    await expect.poll(shardsLeft, { timeout: 5000 }).toBe('');
  });

  test('a matrix is the local one', async () => {
    const command = 'tswarp matrix set_TRAIN.tsv --measure msm --out';
    const { code, stdout } = await shell(
      `${command} a.npy; ${command} b.npy --cluster ${url}; cmp a.npy b.npy`,
    );
    expect(code).toBe(0);
    expect(stdout).toMatch(/1 worker, 4 shards\n$/);
  });

  test.each([
    [
      `search - query.txt --cluster ${url} < query.txt`,
      'standard input: a cluster reads only plain',
    ],
    ['search a.f64 query.txt --shard-size 9', '--shard-size needs --cluster'],
    [`worker --cluster ${url} --root a.f64`, 'the root must be a folder'],
  ])('bad usage %# is refused', async (command, message) => {
    expect(await shell(`tswarp ${command}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test('Ctrl-C cancels the job, and leaves neither shards nor a file', async () => {
    process.kill(Number(execFileSync('pgrep', ['-P', String(worker.pid)])), 'SIGSTOP');
    const before = readdirSync(folder);
    const client = start('matrix set_TRAIN.tsv --out never.npy');
    await expect.poll(() => ask('llen', 'bull:tswarp-1:active'), { timeout: 20_000 }).toBe('1');
    client.kill('SIGINT');
    expect(await once(client, 'exit')).toEqual([null, 'SIGINT']);
    expect(readdirSync(folder)).toEqual(before);
    await expect.poll(shardsLeft, { timeout: 5000 }).toBe('');
  });

  test('the worker names its server without the password, and stops when told to', async () => {
    expect(greeting).toContain(`serving redis://127.0.0.1:${server.port} from`);
    await stop(worker, 'SIGTERM');
    expect(worker.exitCode).toBe(0);
  });
});
