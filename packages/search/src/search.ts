import { type AnySeries, type Match, refuseUnknownOptions } from '@tswarp/core';
import { checkRunOptions, SEARCH_OPTIONS, type SearchOptions } from './options.js';
import { createRequest } from './request.js';
import { findMatches } from './select/find-matches.js';
import type { RunReport } from './shards/dispatch.js';
import { OpenStream, type Stream } from './stream.js';

export interface SearchResult extends RunReport {
  /** Best first. */
  matches: Match[];
  /** On request: the windows that each stage decided, in order, and how many `float64` then confirmed. */
  pruning?: Record<string, number>;
}

/** Finds the parts of a stream that are nearest to the query: exactly those that brute force would. */
export async function search(
  stream: Stream,
  query: AnySeries,
  options: SearchOptions = {},
): Promise<SearchResult> {
  refuseUnknownOptions(options, SEARCH_OPTIONS, 'search');
  checkRunOptions(options);
  const opened = new OpenStream(stream, options.space);
  const request = createRequest(opened, query, options);
  const {
    findings,
    pruning,
    job: _,
    ...report
  } = await findMatches(opened, [request], options, 'distance');
  const matches = findings.map(({ start, end, distance }) => ({ start, end, distance }));
  return { matches, ...report, ...(options.pruning && { pruning }) };
}
