import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { afterAll, afterEach } from 'vitest';
import { heard, startRedis, stop } from '../../../test/support/redis.ts';
import { connect } from '../dist/index.js';

export const QUEUE = 'tswarp-1';

/** A Node process that runs `code` with the package as `tswarp`. */
export function script(code, prefix: string[] = []) {
  const entry = JSON.stringify(new URL('../dist/index.js', import.meta.url).href);
  const source = `import * as tswarp from ${entry};\n${code}`;
  const [command, ...rest] = [...prefix, process.execPath, '--input-type=module', '-e', source];
  return spawn(command, rest);
}

/** A server, a client and a folder for a test file. Workers end with the test that started them. */
export async function testCluster() {
  const outside = realpathSync(mkdtempSync(join(tmpdir(), 'tswarp-cluster-')));
  const root = join(outside, 'root');
  mkdirSync(root);
  const server = await startRedis();
  const redis = new Redis(server.url, { maxRetriesPerRequest: null }).on('error', () => {});
  const cluster = await connect(server.url);
  const endings: (() => Promise<void>)[] = [];
  afterEach(() => Promise.all(endings.splice(0).map((end) => end())));
  afterAll(async () => {
    cluster.close();
    redis.disconnect();
    await server.stop();
    rmSync(outside, { recursive: true });
  });

  /** In a process of its own. Frozen, it takes a shard and never gets further. */
  async function spawnWorker({ isFrozen = false, prefix = [] as string[] } = {}) {
    const options = JSON.stringify({ root, threads: 1, backend: 'wasm', lockSeconds: 2 });
    const child = script(
      `const worker = await tswarp.startWorker('${server.url}', ${options});
       process.once('SIGTERM', () => worker.close());
       console.log('ready');`,
      prefix,
    );
    await heard(child, /ready/);
    const computing = Number(execFileSync('pgrep', ['-P', String(child.pid)]));
    const signalComputing = (name) => process.kill(computing, name);
    if (isFrozen) signalComputing('SIGSTOP');
    let ended;
    async function end(signal = 'SIGKILL') {
      await stop(child, signal);
      try {
        if (isFrozen) signalComputing('SIGKILL');
      } catch {
        // The worker has ended it.
      }
    }
    const kill = (signal?) => (ended ??= end(signal));
    endings.push(kill);
    return { child, kill, signalComputing };
  }

  function save(name, content) {
    writeFileSync(join(root, name), content);
    return join(root, name);
  }

  const active = () => redis.lrange(`bull:${QUEUE}:active`, 0, -1);

  /** The keys that belong to jobs, and the number of events. */
  async function leftovers() {
    const own = /:(meta|id|marker|stalled|stalled-check|events|workers|cancelled:.*)$/;
    const keys = (await redis.keys('*')).filter((key) => !own.test(key));
    return { keys, events: await redis.xlen(`bull:${QUEUE}:events`) };
  }

  return { outside, root, server, redis, cluster, spawnWorker, save, active, leftovers };
}

export const NOTHING = { keys: [], events: 0 };
