import { type Backend, describe, InputError, refuseUnknownOptions } from '@tswarp/core';
import { requestDevice } from './adapter.js';
import { Gpu } from './gpu.js';
import { openSession } from './session.js';
import { measureSpeed } from './speed.js';
import { Streams } from './streams.js';

export { hasHardwareGpu } from './adapter.js';

async function start(device: GPUDevice, afterFailure: () => void) {
  const gpu = new Gpu(device, afterFailure);
  return { gpu, speed: await measureSpeed(gpu), streams: new Streams(gpu) };
}

/** The device, its kernels and its buffers stay warm between sessions, until something fails. */
function backendOn(getDevice: () => Promise<GPUDevice>, discard?: (old: GPUDevice) => void) {
  let current: ReturnType<typeof start> | undefined;
  const started = () =>
    (current ??= getDevice().then(
      (device) =>
        start(device, () => {
          current = undefined;
          discard?.(device);
        }),
      (error: unknown) => {
        current = undefined;
        throw error;
      },
    ));
  return {
    name: 'webgpu',
    async open() {
      const { gpu, speed, streams } = await started();
      return openSession(gpu, speed, streams);
    },
    retain: async (samples) => (await started()).streams.retain(samples),
  } satisfies Backend;
}

/** Float32 on a device of its own, found at first use, and found anew after a failure. */
export const webgpu: Backend = /* @__PURE__ */ backendOn(requestDevice, (old) => old.destroy());

/** Float32 on the caller's device, within its limits. The device is never destroyed here. */
export function createWebGpuBackend(options: { device: GPUDevice }): Backend {
  refuseUnknownOptions(options, ['device'], 'createWebGpuBackend');
  const { device } = options;
  if (typeof device?.createBuffer !== 'function') {
    throw new InputError(`device must be a GPUDevice, not ${describe(device)}`);
  }
  return backendOn(async () => device);
}
