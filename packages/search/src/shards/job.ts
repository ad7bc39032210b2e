import type { Backend } from '@tswarp/core';
import { assembledKernels } from '@tswarp/wasm-backend';
import { type SearchOutcome, searchRunner } from '../cascade/search-runner.js';
import { type ProfileOutcome, profileRunner } from '../profile/profile-runner.js';
import type { Request } from '../request.js';
import { savedKernels } from '../saved-kernels.js';
import type { Goal } from '../select/goal.js';
import type { Runner } from './runner.js';

/** All that a thread needs to run shards, as plain data. */
export type Job =
  { kind: 'search'; request: Request; goal: Goal } | { kind: 'profile'; request: Request };

export type OutcomeOf<J extends Job> = J extends { kind: 'search' }
  ? SearchOutcome
  : ProfileOutcome;

/** Whether float32 serves it with no effect on the answer. */
export const screensInFloat32 = (job: Job): boolean => job.kind === 'search';

let hasRestoredKernels = false;

/** Assembling the kernels of a default search would take longer than most searches do. */
function restoreKernels(): void {
  if (hasRestoredKernels) return;
  hasRestoredKernels = true;
  for (const [key, base64] of savedKernels) assembledKernels.set(key, base64);
}

export async function openRunner<J extends Job>(
  job: J,
  backend: Backend,
): Promise<Runner<OutcomeOf<J>>> {
  restoreKernels();
  const session = await backend.open(screensInFloat32(job) ? 'float32' : 'float64');
  try {
    const runner =
      job.kind === 'search'
        ? searchRunner(session, job.request, job.goal)
        : profileRunner(session, job.request);
    return runner as Runner<OutcomeOf<J>>;
  } catch (error) {
    session.close();
    throw error;
  }
}
