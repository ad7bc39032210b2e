import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { freePort, heard, startRedis, stop } from '../../../test/support/redis.ts';
import { hasRedis } from '../../../test/support/requirements.ts';
import { connect } from '../dist/index.js';
import { script } from './support.ts';

const folder = mkdtempSync(join(tmpdir(), 'tswarp-tls-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** All that a log of the error would show. */
const failure = (address) =>
  connect(address).then(
    (cluster) => cluster.close(),
    (error) => inspect(error, { depth: 9, showHidden: true }),
  ) as Promise<string>;

test.each([
  'http://:hunter2@127.0.0.1:1',
  'redis://:hun/ter2@127.0.0.1:1',
  'redis://:hunter2%@127.0.0.1:1',
  'redis://127.0.0.1:1?password=hunter2',
  'hunter2@127.0.0.1:1',
])('the address %s is refused without being quoted', async (address) => {
  const shown = await failure(address);
  expect(shown).toMatch(/^InputError: the cluster's address must be/);
  expect(shown).not.toMatch(/ter2/);
});

test('a server that is not there is an error at once', async () => {
  const port = await freePort();
  const shown = await failure(`redis://:hunter2@127.0.0.1:${port}`);
  expect(shown).toContain(`BackendError: redis://127.0.0.1:${port}: connect ECONNREFUSED`);
  expect(shown).not.toMatch(/hunter2/);
});

describe.runIf(hasRedis())('a guarded server', () => {
  test('takes its password, from the address or the environment, and no other', async ({
    onTestFinished,
  }) => {
    const server = await startRedis((port) => ['--port', port, '--requirepass', 'p@ss/word']);
    onTestFinished(server.stop);
    const at = (password, path = '') => `redis://:${password}@127.0.0.1:${server.port}${path}`;
    expect(await failure(at('p%40ss%2Fword', '/3'))).toBeUndefined();
    expect(await failure(at('p%40ss%2Fword', '/999'))).toMatch(/DB index is out of range/);
    expect(await failure(server.url)).toMatch(/NOAUTH/);
    const shown = await failure(at('hunter2'));
    expect(shown).toMatch(/WRONGPASS/);
    expect(shown).not.toMatch(/hunter2/);
    vi.stubEnv('TSWARP_CLUSTER_PASSWORD', 'p@ss/word');
    expect(await failure(server.url)).toBeUndefined();
    vi.unstubAllEnvs();
  });

  test('speaks TLS, and its certificate is checked', async ({ onTestFinished }) => {
    const [key, certificate, path] = ['key.pem', 'certificate.pem', 'a.txt'].map((name) =>
      join(folder, name),
    );
    const request =
      'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], {
      stdio: 'ignore',
    });
    const files = ['--tls-cert-file', certificate, '--tls-key-file', key];
    const server = await startRedis((port) => [
      ...`--port 0 --tls-port ${port} --tls-auth-clients no`.split(' '),
      ...files,
    ]);
    onTestFinished(server.stop);
    const address = `rediss://127.0.0.1:${server.port}`;
    expect(await failure(address)).toMatch(/self-signed certificate/);

    writeFileSync(path, '4\n0\n4\n1\n0\n1\n3\n2\n5\n');
    const trusting = script(
      `await tswarp.startWorker('${address}', { root: ${JSON.stringify(folder)}, backend: 'wasm' });
       const cluster = await tswarp.connect('${address}');
       const { matches } = await cluster.search(${JSON.stringify(path)}, [0, 1, 3, 2]);
       console.log(JSON.stringify(matches));`,
      ['env', `NODE_EXTRA_CA_CERTS=${certificate}`],
    );
    onTestFinished(() => stop(trusting));
    expect(JSON.parse(await heard(trusting, /\n/))).toEqual([{ start: 4, end: 8, distance: 0 }]);
  });
});
