import { fstatSync, readSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { MessageChannel, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';
import type { Files, Thread } from './thread.js';

/** Dead typed arrays wait for the young generation to fill, so a small one saves memory. */
const LIMITS = { maxYoungGenerationSizeMb: 12 };

export const files: Files | undefined = { readSync, fstatSync };

export const coreCount = (): number => availableParallelism();

/** Lets timers and messages through. */
export const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

export function startThread(source: string): Thread {
  const { port1, port2 } = new MessageChannel();
  const prelude = `globalThis.poolHost =
    { port: require('node:worker_threads').workerData, files: require('node:fs') };`;
  // The parent's flags, such as --input-type, are not meant for this script.
  const options = { eval: true, execArgv: [], workerData: port2, transferList: [port2] };
  const worker = new Worker(prelude + source, { ...options, resourceLimits: LIMITS });
  return {
    endpoint: port1 as unknown as Endpoint,
    onDeath(listener) {
      worker.on('error', listener);
      worker.on('exit', (code) => listener(new Error(`it exited with code ${code}`)));
    },
    setIdle(isIdle) {
      for (const handle of [worker, port1]) handle[isIdle ? 'unref' : 'ref']();
    },
    terminate() {
      port1.close();
      void worker.terminate();
    },
  };
}
