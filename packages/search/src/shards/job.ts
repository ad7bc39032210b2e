import type { Backend, Session } from '@tswarp/core';
import { assembledKernels } from '@tswarp/wasm-backend';
import { cascadeSearcher } from '../cascade/cascade-search.js';
import { generalSearcher } from '../general/general-search.js';
import { type MatrixOutcome, type MatrixRequest, matrixRunner } from '../matrix/matrix-runner.js';
import { isPrunable } from '../nearest/margins.js';
import {
  type NearestOutcome,
  type NearestRequest,
  nearestRunner,
} from '../nearest/nearest-runner.js';
import { type ProfileOutcome, profileRunner } from '../profile/profile-runner.js';
import { isPlainPathSum, type Request } from '../request.js';
import { savedKernels } from '../saved-kernels.js';
import { type SearchJob, type SearchOutcome, searchRunner } from '../select/search-runner.js';
import { stretchSearcher } from '../stretches/stretch-search.js';
import type { Runner } from './runner.js';

/** All that a thread needs to run shards, as plain data. */
export type Job =
  | SearchJob
  | { kind: 'profile'; request: Request }
  | { kind: 'matrix'; request: MatrixRequest }
  | { kind: 'nearest'; request: NearestRequest };

export type OutcomeOf<J extends Job> = {
  search: SearchOutcome;
  profile: ProfileOutcome;
  matrix: MatrixOutcome;
  nearest: NearestOutcome;
}[J['kind']];

/** Whether float32 serves it with no effect on the answer. */
export const screensInFloat32 = (job: Job): boolean =>
  job.kind === 'nearest'
    ? isPrunable(job.request.recipe, 'float32')
    : job.kind === 'search' && isPlainPathSum(job.requests[0]);

/** Whether its samples go to a backend as they are, by `tile`, and so can be retained there first. */
export const tilesItsSamples = (job: Job): boolean =>
  job.kind === 'search'
    ? isPlainPathSum(job.requests[0])
    : job.kind === 'profile' && isPlainPathSum(job.request);

function runnerFor(job: Job, session: Session): Omit<Runner<OutcomeOf<Job>>, 'close'> {
  if (job.kind === 'matrix') return matrixRunner(session, job.request);
  if (job.kind === 'nearest') return nearestRunner(session, job.request);
  if (job.kind === 'profile') return profileRunner(session, job.request);
  const [request] = job.requests;
  const searcher = request.findsStretches
    ? stretchSearcher
    : isPlainPathSum(request)
      ? cascadeSearcher
      : generalSearcher;
  return searchRunner(
    () => session.scope(),
    job,
    job.requests.map((each) => searcher(session, each, job.goal)),
  );
}

export async function openRunner<J extends Job>(
  job: J,
  backend: Backend,
): Promise<Runner<OutcomeOf<J>>> {
  // Assembling the kernels of a default search would take longer than most searches do.
  for (const [key, base64] of savedKernels.splice(0)) assembledKernels.set(key, base64);
  const session = await backend.open(screensInFloat32(job) ? 'float32' : 'float64');
  try {
    return { ...runnerFor(job, session), close: () => session.close() } as Runner<OutcomeOf<J>>;
  } catch (error) {
    session.close();
    throw error;
  }
}
