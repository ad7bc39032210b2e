import { BackendError } from '@tswarp/core';
import { search } from '@tswarp/search';
import { hasHardwareGpu, webgpu } from '@tswarp/webgpu-backend';
import type { Suite } from '../bench.js';
import { errors } from './gpu/errors.js';
import { matrices } from './gpu/matrices.js';
import { searches } from './gpu/searches.js';
import { thesisTables } from './gpu/thesis.js';

export const suite: Suite = async function* (bench) {
  try {
    await search([0, 1, 3, 2], [0, 2, 1], { backend: webgpu });
  } catch (error) {
    if (!(error instanceof BackendError)) throw error;
    return bench.missing(`a GPU: ${error.message}`);
  }
  if (!(await hasHardwareGpu())) {
    bench.missing('a hardware GPU; a software adapter runs the gpu suite only with --quick');
    if (!bench.quick) return;
  }
  yield await searches(bench);
  yield await matrices(bench);
  yield await errors(bench);
  yield await thesisTables(bench);
};
