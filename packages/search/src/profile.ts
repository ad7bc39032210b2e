import { InputError, refuseUnknownOptions, type Series } from '@tswarp/core';
import { PROFILE_OPTIONS, type ProfileOptions } from './options.js';
import { openStream, type Stream } from './prepare.js';
import { createRequest } from './request.js';
import { dispatch, type RunReport } from './shards/dispatch.js';

/** 4 GiB of distances. */
const LONGEST_PROFILE = 2 ** 29;

export interface ProfileReport extends RunReport {
  /** True if the distances were computed in float32, which only a named GPU backend does. */
  approximate: boolean;
}

/** As `profile`, for one too long to hold: `write` gets its blocks one at a time, in any order. */
export async function profileBlocks(
  stream: Stream,
  query: Series,
  write: (start: number, distances: Float64Array) => void | Promise<void>,
  options: ProfileOptions = {},
): Promise<ProfileReport> {
  refuseUnknownOptions(options, PROFILE_OPTIONS, 'profile');
  const recording = openStream(stream);
  let approximate = false;
  const report = await dispatch(
    {
      job: { kind: 'profile', request: createRequest(recording.length, query, options) },
      stream: recording,
      threshold: () => Infinity,
      accept({ from, distances, isApproximate }) {
        approximate ||= isApproximate;
        return write(from, distances);
      },
    },
    options,
  );
  return { ...report, approximate };
}

/** The distance from the query to the window at every start of the stream; NaN where it has a gap. */
export async function profile(
  stream: Stream,
  query: Series,
  options: ProfileOptions = {},
): Promise<ProfileReport & { distances: Float64Array }> {
  const recording = openStream(stream);
  if (recording.length > LONGEST_PROFILE) {
    throw new InputError(
      `a profile in memory is limited to ${LONGEST_PROFILE} samples; use profileBlocks`,
    );
  }
  let distances: Float64Array | undefined;
  const keep = (start: number, block: Float64Array) =>
    (distances ??= new Float64Array(recording.length - query.length + 1)).set(block, start);
  const report = await profileBlocks(recording, query, keep, options);
  return { distances: distances!, ...report };
}
