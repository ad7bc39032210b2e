// The library call that a task describes. The client and each worker make the very same one.
import { checkOption, type Space } from '@tswarp/core';
import { chooseStream, type Member } from '@tswarp/datasets';
import {
  type CollectionFile,
  type DatasetFile,
  type Gate,
  openCollection,
  openDataset,
} from '@tswarp/datasets/node';
import { sensorSpace } from '@tswarp/lie-groups';
import { allMeasures } from '@tswarp/measures/all';
import { matrix, type RunOptions, search, type Stream } from '@tswarp/search';
import { segment } from '@tswarp/segmentation';
import type { Call, CallOptions, Reading } from './wire.js';

export interface Input {
  path: string;
  reading: Reading;
  opened?: DatasetFile | CollectionFile;
}

export interface OpenCall {
  /** For each input, the files that it was read from. */
  paths: (readonly string[])[];
  /** Absent for a matrix. */
  stream?: Stream;
  space?: Space;
  make(options: RunOptions): Promise<object>;
  close(): void;
}

function settle(
  { measure: id, weights, ...rest }: CallOptions,
  reading: Reading,
  channels: number,
) {
  const measure = allMeasures.find((each) => each.id === id);
  const known = allMeasures.map((each) => each.id).join(', ');
  checkOption(id === undefined || measure !== undefined, 'measure', `one of ${known}`, id);
  const { space = 'real' } = reading;
  return space === 'real'
    ? { ...rest, measure, weights, space: undefined }
    : { ...rest, measure, space: sensorSpace(space, channels, weights) };
}

const channelCount = (series: Member) => ('channels' in series ? series.channels.length : 1);

async function openMatrix(call: Call, inputs: readonly Input[], gate?: Gate): Promise<OpenCall> {
  const files: CollectionFile[] = [];
  for (const { path, reading, opened } of inputs)
    files.push((opened as CollectionFile) ?? (await openCollection(path, reading, gate)));
  const [{ series }, other] = files;
  const settings = settle(call.options, inputs[0].reading, channelCount(series[0]));
  return {
    paths: files.map(({ paths }) => paths),
    make: (options) => matrix(series, other?.series, { ...settings, ...options }),
    close() {},
  };
}

export async function openCall(
  call: Call,
  inputs: readonly Input[],
  gate?: Gate,
): Promise<OpenCall> {
  if (call.kind === 'matrix') return openMatrix(call, inputs, gate);
  const [{ path, reading, opened }] = inputs;
  const { columns, space, quaternionOrder, ...parsing } = reading;
  const file = (opened as DatasetFile) ?? (await openDataset(path, parsing, gate));
  const close = () => (opened ? undefined : file.close());
  try {
    const { channels } = await chooseStream(file, { columns, space, quaternionOrder });
    const stream = { channels };
    const settings = settle(call.options, reading, channels.length);
    const make = (options: RunOptions) =>
      call.kind === 'search'
        ? search(stream, { channels: call.query }, { ...settings, ...options })
        : segment(
            stream,
            call.shapes.map(({ label, ...series }) => ({ label, series })),
            { ...settings, ...options },
          );
    return { paths: [file.paths], stream, space: settings.space, make, close };
  } catch (error) {
    close();
    throw error;
  }
}
