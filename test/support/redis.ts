// A Redis server of a test file's own, on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as { port: number };
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Resolves with all that the child has written, once that matches. */
export function heard(child, pattern: RegExp) {
  return new Promise<string>((resolve, reject) => {
    let text = '';
    const listen = (chunk) => pattern.test((text += chunk)) && resolve(text);
    for (const stream of [child.stdout, child.stderr]) stream.on('data', listen);
    child.on('error', reject).on('close', () => reject(new Error(`it ended with: ${text}`)));
  });
}

export async function stop(child, signal = 'SIGKILL') {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

/** It saves nothing, so a restart loses every job. */
export async function startRedis(settings = (port) => ['--port', port]) {
  const port = String(await freePort());
  let child;
  async function start() {
    child = spawn('redis-server', ['--bind', '127.0.0.1', '--save', '', ...settings(port)]);
    await heard(child, /ready to accept connections/i);
  }
  await start();
  return { port, url: `redis://127.0.0.1:${port}`, start, stop: () => stop(child) };
}
