import { conformanceChecks, scheduleChecks } from '@tswarp/conformance';
import { createWebGpuBackend, webgpu } from '@tswarp/webgpu-backend';
import { describe, expect, test, vi } from 'vitest';
import { defaultDevice, hasAdapter } from './devices.ts';
import { largeChecks } from './large-checks.ts';

describe.runIf(hasAdapter)("with the adapter's limits", () => {
  for (const [title, check] of conformanceChecks(webgpu)) test(title, check);
});

describe.runIf(hasAdapter)('at default limits', async () => {
  const backend = hasAdapter && createWebGpuBackend({ device: await defaultDevice() });
  for (const [title, check] of scheduleChecks(backend, 'float32')) test(title, check);
  // Here there is room for a thread a job, which the small device below has not.
  test(...largeChecks(backend).find(([title]) => title.includes('100,000 rows')));
});

// A software adapter would take minutes to reach the real limits.
describe.runIf(hasAdapter)('on a device that admits to very little', async () => {
  const device = hasAdapter ? await defaultDevice() : {};
  const limits = {
    maxBufferSize: 2 ** 23,
    maxStorageBufferBindingSize: 2 ** 23,
    maxComputeWorkgroupsPerDimension: 100,
  };
  Object.defineProperty(device, 'limits', { value: limits });
  const backend = hasAdapter && createWebGpuBackend({ device });
  const [[title, checkWavefronts], ...others] = largeChecks(backend);
  test(title, async () => {
    const compile = vi.spyOn(device, 'createShaderModule');
    await checkWavefronts();
    expect(compile.mock.calls.some(([{ code }]) => code.includes('LANES = 64u'))).toBe(true);
  });
  for (const [title, check] of others) test(title, check);
});
