// Who works on a job. It starts on the calling thread alone; threads, and then a GPU, join only
// once the work that is left would repay their start.
import type { Backend } from '@tswarp/core';
import { js } from '@tswarp/js-backend';
import { supportsWasm, wasm } from '@tswarp/wasm-backend';
import { coreCount } from '@tswarp/workers';
import type { RunOptions } from '../options.js';
import { expect } from '../request.js';
import { pool } from './thread-runner.js';

const MOST_THREADS = 256;

/** The milliseconds of work left that repay a start, the first time and later. */
const WORTH_THREADS = { cold: 150, warm: 3 };
const WORTH_GPU = { cold: 3000, warm: 100 };

let isGpuWarm = false;

export function checkRunOptions({ backend, threads, signal, onProgress }: RunOptions): void {
  const wanted = 'a backend, such as wasm from @tswarp/wasm-backend';
  expect(backend === undefined || typeof backend?.open === 'function', 'backend', wanted, backend);
  const isCount =
    threads === undefined || (Number.isInteger(threads) && threads >= 1 && threads <= MOST_THREADS);
  expect(isCount, 'threads', `a whole number from 1 to ${MOST_THREADS}`, threads);
  expect(signal === undefined || signal instanceof AbortSignal, 'signal', 'an AbortSignal', signal);
  expect(
    onProgress === undefined || typeof onProgress === 'function',
    'onProgress',
    'a function',
    onProgress,
  );
}

export const defaultBackend = (): Backend => (supportsWasm() ? wasm : js);

/** Workers can load the two backends that are bundled into them; others run on the calling thread. */
export const threadBackend = (backend: Backend) =>
  backend === wasm ? 'wasm' : backend === js ? 'js' : undefined;

export const threadCount = (backend: Backend, { threads }: RunOptions): number =>
  threadBackend(backend) ? (threads ?? coreCount()) : 1;

export const areThreadsWorthIt = (millisecondsLeft: number): boolean =>
  millisecondsLeft > WORTH_THREADS[pool.idleCount > 0 ? 'warm' : 'cold'];

export const isGpuWorthIt = (millisecondsLeft: number): boolean =>
  millisecondsLeft > WORTH_GPU[isGpuWarm ? 'warm' : 'cold'];

/** Never a software adapter. */
export async function findGpu(): Promise<Backend | undefined> {
  const { hasHardwareGpu, webgpu } = await import('@tswarp/webgpu-backend');
  isGpuWarm = await hasHardwareGpu();
  return isGpuWarm ? webgpu : undefined;
}
