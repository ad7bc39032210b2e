import { InputError } from '@tswarp/core';
import { type Dataset, followText, formatCsv, hasColumns } from '@tswarp/datasets';
import type { ShapeMatch } from '@tswarp/search';
import { Command, Option } from 'commander';
import { channelsOf, Inputs, lengthOf, type ManySource } from '../inputs.js';
import { type BackendFlags, backendOption, backendSettings } from '../options/backend.js';
import { type FormatFlags, formatOptions } from '../options/format.js';
import { withGroups } from '../options/group.js';
import { examples } from '../options/help.js';
import { type MeasureFlags, measureSettings, slidingMeasureOptions } from '../options/measure.js';
import { type QueryFlags, queryOptions } from '../options/query.js';
import { type ReadingFlags, readingOptions, readingSettings } from '../options/reading.js';
import { overlapOption } from '../options/selection.js';
import * as values from '../options/values.js';
import { formatDistance, type TimedMatch } from '../output/matches.js';
import { note, print, printable } from '../output/print.js';
import { APPROXIMATE } from '../output/report.js';
import { RecentTimes } from '../recent-times.js';

interface Flags extends QueryFlags, MeasureFlags, ReadingFlags, BackendFlags, FormatFlags {
  readonly maxDistance: number;
  readonly overlap?: number;
  readonly maxDelay?: number;
}

const INPUT = 'standard input';
/** Enough to tell a time column from values. A shorter query must not wait for as many. */
const MOST_FIRST_ROWS = 24;

function formatLine(match: TimedMatch, { json, csv }: FormatFlags, isFirst: boolean): string {
  if (json) return `${JSON.stringify(match)}\n`;
  const given = Object.entries(match).filter(([, value]) => value !== undefined);
  const rows = [given.map(([name]) => name), given.map(([, value]) => value as string | number)];
  if (csv) return formatCsv(rows.slice(isFirst ? 0 : 1));
  const { start, end, distance, startTime, endTime } = match;
  const when = startTime === undefined ? '' : `  ${printable(`${startTime} to ${endTime}`)}`;
  return `${start}  ${end}  ${formatDistance(distance)}${when}\n`;
}

async function chooseLive(inputs: Inputs, head: Dataset, query: ManySource, flags: Flags) {
  const { columns = 'all', space = 'real' } = flags;
  const width = query.channels.length;
  const file = { ...head, paths: ['-'], close() {} };
  // --columns may name the query's columns alone, but must name someone's.
  const mayDiffer =
    columns === 'all' ||
    (!flags.queryColumns && /[^\d,]/.test(columns) && hasColumns(query.file, columns));
  const readable = head.columns.flatMap(({ channel }) => channel ?? []);
  // With just the columns needed, one that happens to rise at first is no time.
  const isPlain = readable.length === width && readable.every(({ name }) => !name);
  if (space === 'real' && isPlain && mayDiffer) return readable;
  const all = space === 'real' && width > 1 && !flags.columns ? 'all' : undefined;
  const { channels } = await (mayDiffer
    ? inputs.chooseManyLike(file, all)
    : inputs.chooseMany(file));
  if (channels.length === width) return channels;
  throw new InputError(`${INPUT} has ${channels.length} channels, but the query has ${width}`);
}

async function run(queryPath: string, flags: Flags) {
  if (queryPath === '-') throw new InputError(`the samples come on ${INPUT}, so the query cannot`);
  const inputs = new Inputs(flags);
  const source = await inputs.chooseManyLike(await inputs.open(queryPath), flags.queryColumns);
  const query = await inputs.gaplessOfMany(source, flags.queryRange);
  const [width, length] = [channelsOf(query).length, lengthOf(query)];
  const { maxDistance, overlap, maxDelay } = flags;
  const { backend } = await backendSettings(flags);
  const { createMonitor } = await import('@tswarp/search');
  const settings = { ...(await measureSettings(flags, width)), backend };
  const monitor = createMonitor(query, { ...settings, maxDistance, overlap, maxDelay });
  inputs.refuseUnusedFlags([{ format: 'text' }]);

  const times = new RecentTimes(monitor.horizon);
  let isFirst = true;
  async function show(matches: readonly ShapeMatch[]): Promise<void> {
    const lines = matches.map(({ start, end, distance }) => {
      const match = {
        start,
        end,
        distance,
        startTime: times.at(start),
        endTime: times.at(end - 1),
      };
      if (isFirst && monitor.approximate) note(APPROXIMATE);
      const line = formatLine(match, flags, isFirst);
      isFirst = false;
      return line;
    });
    if (lines.length > 0) await print(lines.join(''));
  }

  const batches = followText(INPUT, process.stdin, {
    ...readingSettings(flags),
    firstRows: Math.max(2, Math.min(length, MOST_FIRST_ROWS)),
    async choose(head) {
      const channels = await chooseLive(inputs, head, source, flags);
      [...inputs.notes, ...head.notes].forEach((text) => note(text));
      return channels;
    },
  });
  try {
    for await (const batch of batches) {
      times.add(batch.times);
      if (batch.channels[0].length > 0) await show(await monitor.push(batch));
    }
  } finally {
    // A faulty line ends the stream, and the matches before it still count.
    await show(await monitor.end());
  }
}

export const watchCommand = () =>
  withGroups(
    new Command('watch')
      .description('print each match of a query as samples arrive on standard input')
      .argument('<query>', 'a file with the shape to look for')
      .addOption(
        new Option('--max-distance <distance>', 'how close a match must be')
          .argParser(values.number)
          .makeOptionMandatory(),
      )
      .addOption(overlapOption())
      .option(
        '--max-delay <samples>',
        'how long a match may wait for a better one (default: 16 query lengths)',
        values.count,
      )
      .addOption(backendOption()),
    queryOptions,
    slidingMeasureOptions,
    readingOptions,
    formatOptions,
  )
    .addHelpText(
      'after',
      examples({
        'One sample a line': 'watch beat.csv --max-distance 3 < ecg.txt',
        'A sensor, for a program':
          'watch lift.csv --space rotation --measure gem --max-distance 0.1 --json < /dev/ttyUSB0',
      }),
    )
    .action(run);
