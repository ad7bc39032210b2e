import { type AnySeries, InputError, refuseUnknownOptions } from '@tswarp/core';
import { COMPARISON_OPTIONS, type ComparisonOptions } from './options.js';
import { createRequest } from './request.js';
import { dispatch, type RunReport } from './shards/dispatch.js';
import { streamWork } from './shards/stream-work.js';
import { OpenStream, type Stream } from './stream.js';
import { longerStretch, longestStretch } from './stretches/stretch-profiler.js';

/** 4 GiB of distances. */
const LONGEST_PROFILE = 2 ** 29;

/** What a block of a profile comes with. */
export interface BlockDetails {
  /** The length of the whole profile. */
  total: number;
  /** Where matches have any length: the start of the one that ends at each sample. */
  starts?: Float64Array;
}

export interface Profile extends RunReport, Pick<BlockDetails, 'starts'> {
  distances: Float64Array;
}

/** As `profile`, for one too long to hold: `write` gets its blocks one at a time, in any order. */
export async function profileBlocks(
  stream: Stream,
  query: AnySeries,
  write: (first: number, distances: Float64Array, details: BlockDetails) => void | Promise<void>,
  options: ComparisonOptions = {},
): Promise<RunReport> {
  refuseUnknownOptions(options, COMPARISON_OPTIONS, 'profile');
  const opened = new OpenStream(stream, options.space);
  const request = createRequest(opened, query, options);
  await opened.check();
  let longest = request.findsStretches ? longestStretch(request) : 0;
  const total = request.findsStretches ? opened.length : opened.length - request.length + 1;
  return dispatch(
    {
      job: { kind: 'profile', request },
      ...streamWork(opened, {
        history: () => longest,
        ahead: opened.length - total,
        grows: request.findsStretches,
      }),
      accept({ from, distances, starts, history }) {
        if (distances) return write(from, distances, { total, starts });
        longest = Math.max(longest, longerStretch(request, history));
      },
    },
    options,
  );
}

/**
 * The distance from the query to the window at every start of the stream or, where matches have
 * any length, to the best match that ends at every sample. NaN where there is none, as at a gap.
 */
export async function profile(
  stream: Stream,
  query: AnySeries,
  options: ComparisonOptions = {},
): Promise<Profile> {
  if (new OpenStream(stream).length > LONGEST_PROFILE) {
    throw new InputError(
      `a profile in memory is limited to ${LONGEST_PROFILE} samples; use profileBlocks`,
    );
  }
  const whole: Partial<Profile> = {};
  const keep = (first: number, distances: Float64Array, { total, starts }: BlockDetails) => {
    (whole.distances ??= new Float64Array(total)).set(distances, first);
    if (starts) (whole.starts ??= new Float64Array(total)).set(starts, first);
  };
  const report = await profileBlocks(stream, query, keep, options);
  return { ...whole, ...report } as Profile;
}
