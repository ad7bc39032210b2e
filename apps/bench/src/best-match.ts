import { type Match, normalize } from '@tswarp/core';
import type { Bench } from './bench.js';
import { optionsOf, type SearchJob } from './first-call.js';
import type { BestMatch } from './peers/ucr.js';

/** The peers' running sums lose digits on data far from zero. */
export const PEER_ROUNDING = { tolerance: 1e-3 };

/** A peer must report our distance, and our position or one that ties with it. */
export function checkBestMatch(
  bench: Bench,
  label: string,
  job: SearchJob,
  ours: Match,
  theirs: BestMatch | undefined,
): void {
  if (!theirs) return;
  bench.agree(`${label}, distance`, ours.distance, theirs.distance, PEER_ROUNDING);
  const { stream, query, window } = job;
  const found = stream.subarray(theirs.start, theirs.start + query.length);
  const options: object = window === undefined ? {} : { window };
  const there = optionsOf(job).measure(normalize(query, 'z'), normalize(found, 'z'), options);
  bench.agree(`${label}, distances at ${ours.start} and ${theirs.start}`, ours.distance, there);
}
