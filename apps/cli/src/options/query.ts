// A stream and a query: the arguments of every command that slides one along the other.
import { InputError, type Measure } from '@tswarp/core';
import type { Member } from '@tswarp/datasets';
import { Option } from 'commander';
import { type Inputs, lengthOf, type Source } from '../inputs.js';
import { findRecordings, refuseWithMany } from '../recordings.js';
import { type Group, group } from './group.js';
import { FILES } from './help.js';
import * as values from './values.js';

export interface QueryFlags {
  readonly queryRange?: values.Range;
  readonly queryColumns?: string;
}

export const queryOptions = group('Query', () => [
  new Option(
    '--query-range <start:end>',
    'the query is these samples of the stream, or of the query file; from 0, end left out',
  ).argParser(values.range),
  new Option(
    '--query-columns <names>',
    "the query file's columns, if they are not those of --columns",
  ),
]);

export const streamAndQuery: Group = (command) => {
  command.argument('<stream>', `a recording, a folder or a quoted glob: ${FILES}`);
  command.argument('[query]', 'a file with the shape to look for');
  queryOptions(command);
};

/** Undefined if the stream is one file. A file that is all query is none of them. */
export async function recordingsFor(
  source: string,
  queryPath: string | undefined,
  flags: QueryFlags,
) {
  const many = await findRecordings(source, flags.queryRange ? [] : [queryPath]);
  refuseWithMany(
    many && !queryPath && flags.queryRange,
    '--query-range alone',
    'give its file as the query',
  );
  return many;
}

export async function readStreamAndQuery(
  inputs: Inputs,
  streamPath: string,
  queryPath: string | undefined,
  { queryRange, queryColumns }: QueryFlags,
) {
  if (queryPath === undefined && !queryRange) {
    throw new InputError('give a query file, or --query-range START:END of the stream');
  }
  // The query is small: a fault in it should not wait for a long stream to be read.
  const queryFile = await inputs.open(queryPath ?? streamPath);
  const isStream = queryPath === undefined && queryColumns === undefined;
  const source = await (isStream
    ? inputs.chooseMany(queryFile)
    : inputs.chooseManyLike(queryFile, queryColumns));
  const query = await inputs.gaplessOfMany(source, queryRange);
  const stream = await inputs.chooseMany(await inputs.open(streamPath));
  return { stream, query, recording: await inputs.recordingOfMany(stream) };
}

/** The windows of a stream or, where matches have any length, the samples at which one may end. */
export const profileLength = (
  { measure }: { measure: Measure },
  { channel }: Source,
  query: Member,
) => (measure.findsStretches ? channel.length : Math.max(0, channel.length - lengthOf(query) + 1));
