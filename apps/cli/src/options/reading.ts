import type { ChannelChoice, CollectionOptions, ReadOptions } from '@tswarp/datasets';
import { Option } from 'commander';
import { group } from './group.js';
import * as values from './values.js';

const TEXT_FLAGS = {
  separator: '--separator',
  decimal: '--decimal',
  dateOrder: '--date-order',
  keepOrder: '--keep-order',
  flat: '--flat',
} as const;

/** `space` comes from the options of the measure, in commands that have it. */
export type ReadingFlags = Pick<ReadOptions, keyof typeof TEXT_FLAGS | 'missing'> &
  Pick<CollectionOptions, 'labels'> &
  ChannelChoice;

const SEPARATORS = new Map([
  ['tab', '\t'],
  ['\\t', '\t'],
  ['space', ' '],
]);

const numberOptions = () => [
  new Option(
    '--columns <names>',
    'names in any case or numbers from 0, with commas between; or all',
  ),
  new Option('--missing <value>', 'a number that stands for a gap').argParser(values.number),
  new Option('--separator <character>', 'what divides cells: a character, tab or space').argParser(
    (text) => SEPARATORS.get(text) ?? text,
  ),
  new Option('--decimal <mark>', 'the decimal mark').choices(['point', 'comma']),
];

/** For commands that read no tables. */
export const flatReadingOptions = group('Reading files', numberOptions);

export const readingOptions = group('Reading files', () => [
  ...numberOptions(),
  new Option('--date-order <order>', 'how to read 01/02/03').choices(['dmy', 'mdy', 'ymd']),
  new Option('--keep-order', 'do not put rows in time order'),
  new Option('--flat', 'read all numbers as one series, however many a line holds'),
  new Option('--quaternion-order <order>', 'for files that do not say').choices(['wxyz', 'xyzw']),
]);

/** For commands that read collections, beside `readingOptions`. */
export const labelOption = group('Reading files', () => [
  new Option('--labels <column>', 'where a table of series has its labels').choices([
    'first',
    'last',
    'none',
  ]),
]);

export function readingSettings(flags: ReadingFlags): ReadOptions {
  const { missing, separator, decimal, dateOrder, keepOrder, flat } = flags;
  return { missing, separator, decimal, dateOrder, keepOrder, flat };
}

/** The first flag given that only a text file can obey. */
export const textFlagIn = (flags: ReadingFlags) =>
  Object.entries(TEXT_FLAGS).find(([name]) => flags[name as keyof ReadingFlags])?.[1];
