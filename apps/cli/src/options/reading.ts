import { InputError } from '@tswarp/core';
import type { ChannelChoice, CollectionOptions, ReadOptions } from '@tswarp/datasets';
import { Option } from 'commander';
import { group } from './group.js';
import * as values from './values.js';

const TEXT = { what: 'text files', formats: ['text'] };
const CELLS = { what: 'text files and workbooks', formats: ['text', 'xlsx'] };
const TABLES = { what: 'tables', formats: ['text', 'xlsx', 'json', 'parquet', 'arrow', 'opensim'] };

/** Flags that only some formats can obey. */
const FORMAT_FLAGS = {
  separator: { flag: '--separator', ...TEXT },
  decimal: { flag: '--decimal', ...CELLS },
  flat: { flag: '--flat', ...CELLS },
  header: { flag: '--header', ...CELLS },
  dateOrder: { flag: '--date-order', ...TABLES },
  keepOrder: { flag: '--keep-order', ...TABLES },
  sheet: { flag: '--sheet', what: 'workbooks', formats: ['xlsx'] },
};

/** `space` comes from the options of the measure, in commands that have it. */
export type ReadingFlags = Pick<
  ReadOptions,
  Exclude<keyof typeof FORMAT_FLAGS, 'header'> | 'missing'
> &
  Pick<CollectionOptions, 'labels'> &
  ChannelChoice & { readonly header?: 'yes' | 'no' };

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
  new Option('--header <answer>', 'whether a first line of numbers names the columns').choices([
    'yes',
    'no',
  ]),
];

/** For commands that read no tables. */
export const flatReadingOptions = group('Reading files', numberOptions);

export const readingOptions = group('Reading files', () => [
  ...numberOptions(),
  new Option('--date-order <order>', 'how to read 01/02/03').choices(['dmy', 'mdy', 'ymd']),
  new Option('--keep-order', 'do not put rows in time order'),
  new Option('--flat', 'read all numbers as one series, however many a line holds'),
  new Option('--sheet <name>', "a workbook's sheet"),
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
  const { missing, separator, decimal, dateOrder, keepOrder, flat, sheet } = flags;
  const header = flags.header && flags.header === 'yes';
  return { missing, separator, decimal, dateOrder, keepOrder, flat, sheet, header };
}

/** Refuses a flag that none of the files can obey. */
export function refuseUnusedFlags(flags: ReadingFlags, files: readonly { format: string }[]): void {
  for (const [name, { flag, what, formats }] of Object.entries(FORMAT_FLAGS)) {
    if (!flags[name as keyof ReadingFlags] || files.some(({ format }) => formats.includes(format)))
      continue;
    throw new InputError(`${flag} is for ${what}, and no input is one`);
  }
  if (flags.quaternionOrder && (flags.space ?? 'real') === 'real') {
    throw new InputError('--quaternion-order needs --space rotation or --space pose');
  }
}
