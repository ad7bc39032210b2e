import { webgpu } from '@tswarp/webgpu-backend';
import { describe, test } from 'vitest';
import { available, offerSoftwareAdapter } from '../../../test/support/requirements.ts';
import { measureChecks } from '../../../test/support/measure-checks.ts';
import { nearestChecks } from '../../../test/support/nearest-checks.ts';
import { searchChecks } from '../../../test/support/search-checks.ts';

offerSoftwareAdapter();
const opens = await webgpu.open('float32').then(
  (session) => session.close() ?? true,
  () => false,
);

describe.runIf(available('a WebGPU adapter', opens))('webgpu', () => {
  for (const [title, check] of [
    ...searchChecks(webgpu, 90),
    ...nearestChecks(webgpu, 1),
    ...measureChecks(webgpu, 3),
  ])
    test(title, check);
});
