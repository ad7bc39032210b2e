import { selectMatches } from '@tswarp/core';
import type { RunOptions, SearchOptions } from '../options.js';
import type { Request } from '../request.js';
import { dispatch, type RunReport } from '../shards/dispatch.js';
import type { Part } from '../shards/runner.js';
import { streamWork } from '../shards/stream-work.js';
import type { OpenStream } from '../stream.js';
import { longerStretch } from '../stretches/stretch-profiler.js';
import { type Goal, rank } from './goal.js';
import { createSearchJob, historyOf, type Ranking } from './search-job.js';
import { addCounts, type SearchJob } from './search-runner.js';
import { byPlaceAndShape, type Finding, Threshold } from './threshold.js';

export interface Found extends RunReport {
  /** Best first; their distances are in the job's units. */
  findings: Finding[];
  job: SearchJob;
  pruning: Record<string, number>;
}

/** A threshold cannot cut among ties, which would pile up; but what follows `top` sure matches loses. */
function withoutLosers(goal: Goal, candidates: Finding[]): Finding[] {
  if (goal.top === Infinity) return candidates;
  const ranked = ({ distance }: Finding) => rank(goal, distance);
  candidates.sort((a, b) => ranked(a) - ranked(b) || byPlaceAndShape(a, b));
  const distant = Threshold.distantWitnesses(goal);
  for (const [index, finding] of candidates.entries()) {
    distant.offer(finding.end, ranked(finding));
    if (distant.worst < Infinity) return candidates.slice(0, index + 1);
  }
  return candidates;
}

/** Runs a job, or a part of it, and merges the outcomes of its shards. */
export async function gather(stream: OpenStream, job: SearchJob, options: RunOptions, part?: Part) {
  const { goal } = job;
  const threshold = new Threshold(goal);
  threshold.lowerTo(part?.threshold ?? Infinity);
  const counts: Record<string, number> = {};
  let candidates: Finding[] = [];
  let nextSweep = 1024;
  let shortfall = Infinity;
  const withinThreshold = () =>
    candidates.filter(({ distance }) => rank(goal, distance) <= threshold.value);

  const report = await dispatch(
    {
      job,
      ...streamWork(stream, {
        history: () => historyOf(job),
        ahead: 0,
        grows: job.requests[0].findsStretches,
      }),
      ...(part && { first: part.from, total: part.to - part.from }),
      threshold: () => threshold.value,
      accept({ findings, hints, pruning, overlong }) {
        for (const finding of [...hints, ...findings]) threshold.offer(finding);
        for (const finding of findings) candidates.push(finding);
        shortfall = Math.min(shortfall, overlong);
        addCounts(counts, pruning);
        if (candidates.length < nextSweep) return;
        candidates = withoutLosers(goal, withinThreshold());
        nextSweep = 1024 + 2 * candidates.length;
      },
    },
    options,
  );
  return { candidates: withinThreshold(), counts, shortfall, report };
}

/** Undefined if a match may be longer than the goal assumes. */
async function findOnce(
  stream: OpenStream,
  job: SearchJob,
  options: SearchOptions,
): Promise<Found | undefined> {
  const { goal } = job;
  const { candidates, counts, shortfall, report } = await gather(stream, job, options);
  const { top, overlap } = goal;
  const byShape = candidates.sort((a, b) => a.shape - b.shape);
  const findings = selectMatches(byShape, {
    top,
    overlap,
    rank: (distance) => rank(goal, distance),
  });
  if (shortfall < Infinity && shortfall <= (findings[top - 1]?.distance ?? goal.maxDistance))
    return undefined;
  return {
    findings,
    job,
    pruning: Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0)),
    ...report,
  };
}

export async function findMatches(
  stream: OpenStream,
  requests: readonly Request[],
  options: SearchOptions,
  ranking: Ranking,
): Promise<Found> {
  let job = createSearchJob(requests, stream.length, options, ranking);
  let shown = 0;
  const onProgress = (share: number) =>
    share < 1 && options.onProgress?.((shown = Math.max(shown, share)));
  await stream.check();
  for (;;) {
    const found = await findOnce(stream, job, { ...options, onProgress });
    if (found) {
      options.onProgress?.(1);
      return found;
    }
    job = createSearchJob(
      requests,
      stream.length,
      options,
      ranking,
      longerStretch(requests[0], job.goal.longest),
    );
  }
}
