import { checkOption, refuseUnknownOptions } from '@tswarp/core';
import { type Bytes, refusal } from '../bytes.js';
import { channelOfSamples, isMissing } from '../channel.js';
import { type Dataset, valuesColumn } from '../dataset.js';
import { type ChannelChoice, chooseStream } from '../motion/choose.js';
import { identify, READ_OPTIONS, readAs } from '../read.js';
import { createArffReader } from './arff.js';
import { readArray } from './array.js';
import {
  checkRoom,
  type Collection,
  type CollectionOptions,
  type Gathered,
  type Member,
} from './collection.js';
import { splitLabels } from './labels.js';
import { readTagged } from './tagged.js';
import { readTextRows } from './text-rows.js';
import { createTsReader } from './ts.js';

const OWN_OPTIONS = ['labels', 'expected', 'columns', 'space', 'quaternionOrder'];

const isChoosing = ({ columns, space = 'real' }: ChannelChoice) =>
  columns !== undefined || space !== 'real';

async function load(dataset: Dataset, choice: ChannelChoice) {
  const { channels, notes } = await chooseStream(dataset, choice);
  checkRoom(dataset, channels.length, channels.length * channels[0].length);
  const samples = [];
  for (const channel of channels) samples.push(await channel.read(0, channel.length));
  return { samples, notes: [...dataset.notes, ...notes] };
}

/** A recording is a collection of one. A table with no times has one series a row. */
async function fromDataset(dataset: Dataset, options: CollectionOptions): Promise<Gathered> {
  const { channels, columns, times } = dataset;
  if (
    isChoosing(options) ||
    channels.length < 2 ||
    channels[0].rate ||
    channels[0].times ||
    times
  ) {
    const { samples, notes } = await load(dataset, options);
    return { series: [samples], notes };
  }
  const word = columns.find(({ role }) => role === 'text');
  if (word) throw refusal(dataset, 'labels that are words are read from CSV, .ts and .arff only');
  // A first column that happens to rise is still a sample or a label.
  const kept = [...columns.keys()].filter((index) => columns[index].channel);
  const { samples } = await load(dataset, { columns: kept.join() });
  const values = Array.from(samples[0], (_, row) => Float64Array.from(samples, (c) => c[row]));
  const names = kept.map((index) => columns[index].name);
  return splitLabels(dataset, { values, names, isArray: dataset.format !== 'xlsx' }, options);
}

/** Series of many channels are chosen from as a table with no header is. */
async function chooseFrom(bytes: Bytes, found: Gathered, choice: ChannelChoice): Promise<Gathered> {
  if (!isChoosing(choice)) return found;
  const [series, notes] = [[] as Float64Array[][], new Set(found.notes)];
  for (const member of found.series) {
    const channels = member.map((samples) => channelOfSamples('', samples));
    const columns = channels.map(valuesColumn);
    const chosen = await load(
      { name: bytes.name, format: '', columns, channels, notes: [] },
      choice,
    );
    series.push(chosen.samples);
    for (const note of chosen.notes) notes.add(note);
  }
  return { ...found, series, notes: [...notes] };
}

function toMember(bytes: Bytes, channels: Float64Array[], index: number, missing?: number): Member {
  let length = 0;
  for (const samples of channels) {
    if (missing !== undefined) {
      for (let i = 0; i < samples.length; i++) if (isMissing(samples[i], missing)) samples[i] = NaN;
    }
    length = Math.max(length, samples.findLastIndex((value) => !Number.isNaN(value)) + 1);
  }
  if (length === 0) throw refusal(bytes, `series ${index} has no samples`);
  if (channels.some((samples) => samples.length < length)) {
    throw refusal(bytes, `the channels of series ${index} differ in length`);
  }
  const cut = channels.map((all) => (all.length > length ? all.subarray(0, length) : all));
  return cut.length === 1 ? cut[0] : { channels: cut };
}

export function splitOptions(options: CollectionOptions) {
  refuseUnknownOptions(options, [...READ_OPTIONS, ...OWN_OPTIONS], 'a collection reader');
  const { labels: place, expected: _, columns, space, quaternionOrder, ...reading } = options;
  const isPlace = [undefined, 'first', 'last', 'none'].includes(place);
  checkOption(isPlace, 'labels', '"first", "last" or "none"', place);
  return { reading, choice: { columns, space, quaternionOrder } };
}

/** Reads many series, and their labels if the file has any, into memory. */
export async function readCollection(
  file: Bytes,
  options: CollectionOptions = {},
): Promise<Collection> {
  const { reading, choice } = splitOptions(options);
  const { bytes, format } = await identify(file, reading);

  async function gather(): Promise<Gathered> {
    if (format.name === 'ts' || format.name === 'arff') {
      const createReader = format.name === 'ts' ? createTsReader : createArffReader;
      return chooseFrom(bytes, await readTagged(bytes, options, createReader), choice);
    }
    if (format.name === 'npy') {
      const found = await readArray(bytes, options);
      if (found.series[0].length > 1 || !isChoosing(choice))
        return chooseFrom(bytes, found, choice);
    }
    const isRows = format.name === 'text' && !isChoosing(choice) && !options.flat;
    const rows = isRows ? await readTextRows(bytes, options) : undefined;
    return rows ?? fromDataset(await readAs(bytes, format, reading), options);
  }

  const { series, labels, notes = [] } = await gather();
  if (!labels && (options.labels ?? 'none') !== 'none')
    throw refusal(bytes, 'it has no column of labels');
  return {
    name: bytes.name,
    format: format.name,
    series: series.map((channels, index) => toMember(bytes, channels, index, options.missing)),
    ...(labels && { labels }),
    notes,
  };
}
