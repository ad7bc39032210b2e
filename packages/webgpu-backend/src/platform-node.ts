// What `#platform` means in Node, where WebGPU comes from Dawn, the optional peer `webgpu`.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { BackendError } from '@tswarp/core';
import { importModule } from './platform-import.js';

function locateDawn(): string {
  if (!isMainThread) throw new Error('Dawn is safe only on the main thread');
  return pathToFileURL(createRequire(import.meta.url).resolve('webgpu')).href;
}

/** Kept for good: collecting it while a device lives aborts the process. */
let dawn: GPU | undefined;

export async function loadWebGpu(): Promise<GPU> {
  try {
    const { create } = (await importModule(locateDawn())) as { create: (flags: string[]) => GPU };
    return (dawn ??= create([]));
  } catch (cause) {
    const [reason] = (cause as Error).message.split('\n');
    throw new BackendError(
      `WebGPU in Node needs the package "webgpu", which did not load (${reason}): run "npm install webgpu" and call from the main thread, or choose another backend`,
      { cause },
    );
  }
}

/** A cheap guess: Linux shows no graphics device, and no Vulkan driver is named. */
export const seemsWithoutGpu = (): boolean =>
  process.platform === 'linux' &&
  !(process.env.VK_ICD_FILENAMES ?? process.env.VK_DRIVER_FILES) &&
  !['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some((path) => existsSync(path));

const PROBE = `
  const { create } = await import(process.argv[1]);
  globalThis.dawn = create([]);
  const { info } = await dawn.requestAdapter(JSON.parse(process.argv[2]));
  const fields = ['vendor', 'architecture', 'device', 'description', 'isFallbackAdapter'];
  console.log('\\n' + JSON.stringify(info, fields));`;

/** Asks in a child process, since Dawn and the drivers print complaints that nothing can mute. */
export async function describeAdapterQuietly(
  options: GPURequestAdapterOptions,
): Promise<GPUAdapterInfo | undefined> {
  const command = ['--input-type=module', '-e', PROBE, locateDawn(), JSON.stringify(options)];
  const { execFile } = await import('node:child_process');
  const { stdout } = await promisify(execFile)(process.execPath, command, {
    env: { ...process.env, NODE_OPTIONS: '', ELECTRON_RUN_AS_NODE: '1' },
    timeout: 20_000,
    windowsHide: true,
  });
  return JSON.parse(stdout.trim().split('\n').at(-1)!) as GPUAdapterInfo;
}

/** The timer does not keep the process alive. */
export const runLater = (action: () => void, milliseconds: number) =>
  setTimeout(action, milliseconds).unref();
