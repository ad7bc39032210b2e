import { BackendError } from '@tswarp/core';
import { describeAdapterQuietly, loadWebGpu, seemsWithoutGpu } from '#platform';

const PREFERENCE = { powerPreference: 'high-performance' } as const;
const SOFTWARE = /swiftshader|llvmpipe|lavapipe|software|basic render|\bwarp\b/i;

const builtIn = (): GPU | undefined => globalThis.navigator?.gpu;

/** Of the adapter behind the last device, or else of the one that a device would get. */
let adapterInfo: Promise<GPUAdapterInfo | undefined> | undefined;

/** A device with the largest buffers that its adapter allows. */
export async function requestDevice(): Promise<GPUDevice> {
  const entry = builtIn() ?? (await loadWebGpu());
  try {
    // Where failure is likely it is found out quietly, so that our message is the only one.
    const isHopeless = !builtIn() && seemsWithoutGpu() && !(await knownAdapterInfo());
    const adapter = isHopeless ? null : await entry.requestAdapter(PREFERENCE);
    if (!adapter) throw new Error('no adapter was found');
    adapterInfo = Promise.resolve(adapter.info);
    const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
    const requiredLimits = { maxBufferSize, maxStorageBufferBindingSize };
    return await adapter.requestDevice({ requiredLimits });
  } catch (cause) {
    throw new BackendError(
      `WebGPU gave no device (${(cause as Error).message}): install or update the GPU's driver (Vulkan on Linux), or choose another backend`,
      { cause },
    );
  }
}

async function findAdapterInfo(): Promise<GPUAdapterInfo | undefined> {
  const entry = builtIn();
  if (!entry) return describeAdapterQuietly(PREFERENCE);
  return (await entry.requestAdapter(PREFERENCE))?.info;
}

const knownAdapterInfo = () => (adapterInfo ??= findAdapterInfo().catch(() => undefined));

/** Whether `webgpu` would run on a real GPU. It prints nothing and never rejects. */
export async function hasHardwareGpu(): Promise<boolean> {
  const info = await knownAdapterInfo();
  if (!info || info.isFallbackAdapter) return false;
  return !SOFTWARE.test([info.vendor, info.architecture, info.device, info.description].join(' '));
}
