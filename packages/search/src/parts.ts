// For spreading a call over machines. The caller's `dispatch` option cuts the work into parts; each
// machine makes the same call with `workOf`, runs parts of it here, and the caller accepts them.
import type { Space } from '@tswarp/core';
import type { MatrixOutcome } from './matrix/matrix-runner.js';
import type { RunOptions } from './options.js';
import { gather } from './select/find-matches.js';
import { createGoal } from './select/goal.js';
import type { SearchJob, SearchOutcome } from './select/search-runner.js';
import { type Dispatch, dispatch, type RunReport, type Work } from './shards/dispatch.js';
import type { Job } from './shards/job.js';
import type { Part } from './shards/runner.js';
import { OpenStream, type Stream } from './stream.js';

export type { Finding } from './select/threshold.js';
export { warmGpu } from './shards/crew.js';
export { screensInFloat32 } from './shards/job.js';
export type { Dispatch, Job, MatrixOutcome, Part, SearchOutcome, Work };

/** The first work that a call would hand out. The call goes no further. */
export function workOf(call: (dispatch: Dispatch) => Promise<unknown>): Promise<Work<Job>> {
  return new Promise((resolve, reject) => {
    const intercept: Dispatch = (work) => {
      resolve(work);
      return Promise.reject(new Error('the call was only described'));
    };
    call(intercept).catch(reject);
  });
}

/** The job as it is run again, after a match proved longer than it assumed. */
export function withLongest(job: SearchJob, longest: number): SearchJob {
  const { top, maxDistance, overlap, countsPruning: pruning } = job.goal;
  return {
    ...job,
    goal: createGoal(job.requests, { top, maxDistance, overlap, pruning }, longest),
  };
}

const whole = ({ skipped, approximate }: RunReport) => ({
  skipped,
  isApproximate: approximate,
  deferred: [],
});

export async function runSearchPart(
  job: SearchJob,
  { stream, space }: { stream: Stream; space?: Space },
  part: Part,
  options: RunOptions,
): Promise<{ outcome: SearchOutcome; report: RunReport }> {
  const opened = new OpenStream(stream, space);
  const { candidates, counts, shortfall, report } = await gather(opened, job, options, part);
  const found = { findings: candidates, hints: [], pruning: counts, overlong: shortfall };
  return { outcome: { ...whole(report), ...found }, report };
}

export async function runMatrixPart(
  work: Work<Job>,
  { from, to }: Part,
  options: RunOptions,
): Promise<{ outcome: MatrixOutcome; report: RunReport }> {
  const distances = new Float64Array(to - from);
  const accept = (shard: MatrixOutcome) => distances.set(shard.distances, shard.from - from);
  const report = await dispatch({ ...work, first: from, total: to - from, accept }, options);
  return { outcome: { ...whole(report), from, distances }, report };
}
