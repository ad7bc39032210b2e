import { type ChildProcessWithoutNullStreams as Child, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { startsAndDistances } from '../../agreement.js';
import type { Bench } from '../../bench.js';
import { count, type Row, type Table } from '../../table.js';
import type { Desk } from './desk.js';
import { SEARCH } from './long-files.js';

const ON_ONE = '--backend wasm --threads 1';
const TINY = { shards: 1000, size: 1000 };
const FOLDER = { files: 100, size: 20_000 };

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

const whenItSays = (child: Child, pattern: RegExp) =>
  new Promise<void>((resolve, reject) => {
    let text = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => pattern.test((text += String(chunk))) && resolve());
    child.on('exit', () => reject(new Error(`${child.spawnfile} ended: ${text}`)));
  });

export async function* clusterTables(
  bench: Bench,
  desk: Desk,
  length: number,
): AsyncIterable<Table> {
  if (spawnSync('redis-server', ['--version']).status !== 0)
    return bench.missing('redis-server on the PATH');
  desk.writeWalk('walk.f32', length, 1);
  desk.writeWalk('short.f32', TINY.shards * TINY.size, 1);
  mkdirSync(join(desk.folder, 'many'));
  for (let k = 1; k <= FOLDER.files; k++) desk.writeWalk(`many/${k}.f32`, FOLDER.size, k + 2);
  const folderJob = async (where: string) =>
    (await desk.run(`search many query.f32 ${where}`)).seconds;
  const alone = await desk.run(`${SEARCH} ${ON_ONE}`);
  const port = await freePort();
  const cluster = `--cluster redis://127.0.0.1:${port}`;
  const children: Child[] = [];
  function start(program: string, words: string[], ready: RegExp): Promise<void> {
    children.push(spawn(program, words, { cwd: desk.folder }));
    return whenItSays(children.at(-1)!, ready);
  }
  const startWorker = () =>
    start(
      process.execPath,
      [desk.program, ...`worker --root . ${cluster} ${ON_ONE}`.split(' ')],
      /serving/,
    );
  const shortJob = async (size: number) =>
    (await desk.run(`search short.f32 query.f32 ${cluster} --shard-size ${size}`)).result.seconds
      .compute;

  const rows: Row[] = [
    {
      Workers: 'none: 1 local thread',
      Seconds: alone.seconds,
      'Folder, s': await folderJob(ON_ONE),
    },
  ];
  try {
    await start(
      'redis-server',
      ['--bind', '127.0.0.1', '--port', String(port), '--save', ''],
      /ready to accept/i,
    );
    for (const workers of [1, 2, 4, 8].filter((each) => each <= availableParallelism())) {
      await Promise.all(Array.from({ length: workers + 1 - children.length }, startWorker));
      const inTiny = await shortJob(TINY.size);
      const inOne = await shortJob(TINY.shards * TINY.size);
      const { seconds, result } = await desk.run(`${SEARCH} ${cluster}`);
      const [ours, local] = [result, alone.result].map(({ matches }) =>
        startsAndDistances(matches),
      );
      bench.agree(`Search on ${workers} workers`, ours, local);
      rows.push({
        Workers: count(workers),
        Seconds: seconds,
        'Folder, s': await folderJob(cluster),
        'Speed-up': alone.seconds / seconds,
        'Job of one shard, s': inOne,
        'ms for each further shard': (1000 * (inTiny - inOne)) / (TINY.shards - 1),
      });
    }
  } finally {
    const running = children.filter(({ exitCode, signalCode }) => exitCode === null && !signalCode);
    for (const child of running) child.kill('SIGKILL');
    await Promise.all(running.map((child) => once(child, 'exit')));
  }
  yield {
    title: 'Cluster',
    note: `The same search of ${count(length)} samples, by workers of one thread each, with Redis
      and the client on the same host. The folder holds ${FOLDER.files} files of ${count(FOLDER.size)}
      samples. The last two columns are from a search of
      ${count(TINY.shards * TINY.size)} samples, in one shard and in ${count(TINY.shards)}.`,
    rows,
  };
}
