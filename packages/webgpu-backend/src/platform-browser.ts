// What `#platform` means outside Node, where `navigator.gpu` is the only way to WebGPU.
import { BackendError } from '@tswarp/core';

export async function loadWebGpu(): Promise<GPU> {
  throw new BackendError(
    'this page has no WebGPU: serve it over HTTPS or from localhost, in a browser that supports WebGPU, or choose another backend',
  );
}

export const describeAdapterQuietly = async (): Promise<undefined> => undefined;

export const runLater = (action: () => void, milliseconds: number) =>
  setTimeout(action, milliseconds);

export const seemsWithoutGpu = (): boolean => false;
