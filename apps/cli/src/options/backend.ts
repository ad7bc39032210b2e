import { Option } from 'commander';
import { group } from './group.js';
import * as values from './values.js';

const BACKENDS = {
  auto: async () => undefined,
  js: async () => (await import('@tswarp/js-backend')).js,
  wasm: async () => (await import('@tswarp/wasm-backend')).wasm,
  webgpu: async () => (await import('@tswarp/webgpu-backend')).webgpu,
};

export interface BackendFlags {
  readonly backend: keyof typeof BACKENDS;
  readonly threads?: number;
}

export const backendOption = () =>
  new Option('--backend <name>', 'what computes; auto picks by the size of the job')
    .choices(Object.keys(BACKENDS))
    .default('auto');

export const backendOptions = group('Hardware', () => [
  backendOption(),
  new Option('--threads <count>', 'the most threads to use (default: all cores)').argParser(
    values.count,
  ),
]);

export async function backendSettings({ backend, threads }: BackendFlags) {
  return { backend: await BACKENDS[backend](), threads };
}
