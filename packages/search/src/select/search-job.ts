import { perSample } from '@tswarp/measures/engine';
import type { SearchOptions } from '../options.js';
import type { Request } from '../request.js';
import { longestStretch } from '../stretches/stretch-profiler.js';
import { createGoal } from './goal.js';
import type { SearchJob } from './search-runner.js';

/** What matches are ranked by: their distance, or their score for each sample. */
export type Ranking = 'distance' | 'score';

export const longestMatch = (requests: readonly Request[]): number =>
  Math.max(
    ...requests.map((request) =>
      request.findsStretches ? longestStretch(request) : request.length,
    ),
  );

export function createSearchJob(
  requests: readonly Request[],
  streamLength: number,
  options: SearchOptions,
  ranking: Ranking,
  longest = longestMatch(requests),
): SearchJob {
  const units = requests.map(({ recipe, length }) =>
    ranking === 'score' ? 1 / perSample(recipe, 1, length) : 1,
  );
  return {
    kind: 'search',
    requests,
    units,
    streamLength,
    goal: createGoal(requests, options, longest),
  };
}

/** The samples that a match needs before its last. */
export const historyOf = ({ requests, goal }: SearchJob): number =>
  goal.longest - Number(!requests[0].findsStretches);
