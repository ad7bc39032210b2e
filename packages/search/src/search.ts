import { type Match, refuseUnknownOptions, selectMatches, type Series } from '@tswarp/core';
import { addCounts } from './cascade/search-runner.js';
import { SEARCH_OPTIONS, type SearchOptions } from './options.js';
import { openStream, type Stream } from './prepare.js';
import { createRequest } from './request.js';
import { createGoal, rank } from './select/goal.js';
import { Threshold } from './select/threshold.js';
import { dispatch, type RunReport } from './shards/dispatch.js';

export interface SearchResult extends RunReport {
  /** Best first. */
  matches: Match[];
  /** On request: the windows that each stage decided, and how many `float64` then confirmed. */
  pruning?: Record<string, number>;
}

/** Finds the windows of a stream that are nearest to the query: exactly those that brute force would. */
export async function search(
  stream: Stream,
  query: Series,
  options: SearchOptions = {},
): Promise<SearchResult> {
  refuseUnknownOptions(options, SEARCH_OPTIONS, 'search');
  const recording = openStream(stream);
  const request = createRequest(recording.length, query, options);
  const goal = createGoal(request, options);
  const { length } = request.query;
  const threshold = new Threshold(goal);
  const counts: Record<string, number> = {};
  let candidates: Match[] = [];
  let nextSweep = 1024;
  const withinThreshold = () =>
    candidates.filter(({ distance }) => rank(goal, distance) <= threshold.value);

  const report = await dispatch(
    {
      job: { kind: 'search', request, goal },
      stream: recording,
      threshold: () => threshold.value,
      accept({ findings, hints, pruning }) {
        for (const finding of [...hints, ...findings]) threshold.offer(finding);
        for (const { start, distance } of findings)
          candidates.push({ start, end: start + length, distance });
        addCounts(counts, pruning);
        if (candidates.length < nextSweep) return;
        candidates = withinThreshold();
        nextSweep = 1024 + 2 * candidates.length;
      },
    },
    options,
  );
  const { top, overlap } = goal;
  const matches = selectMatches(withinThreshold(), {
    top,
    overlap,
    rank: (distance) => rank(goal, distance),
  });
  if (!goal.countsPruning) return { matches, ...report };

  const { float64, ...later } = counts;
  const undecided = recording.length - length + 1 - report.skipped;
  const first = Object.values(later).reduce((left, count) => left - count, undecided);
  return { matches, ...report, pruning: { LB_PAA: first, ...later, float64 } };
}
