import {
  chooseChannels,
  chooseStream,
  type Collection,
  type Dataset,
  findSensors,
  summarize,
} from '@tswarp/datasets';
import { openAny } from '@tswarp/datasets/node';
import { Command, Option } from 'commander';
import { channelsOf } from '../inputs.js';
import { type FormatFlags, jsonOption } from '../options/format.js';
import { withGroups } from '../options/group.js';
import { examples, FILES } from '../options/help.js';
import {
  labelOption,
  type ReadingFlags,
  readingOptions,
  readingSettings,
  refuseUnusedFlags,
} from '../options/reading.js';
import { counted, grouped, printable } from '../output/print.js';
import { withProgress } from '../output/progress.js';
import { printReport } from '../output/report.js';
import { formatTable } from '../output/table.js';
import { Stopwatch } from '../stopwatch.js';

type Flags = ReadingFlags & FormatFlags;

const MOST_LABELS = 20;

const short = (value?: number) => (value === undefined ? '' : String(Number(value.toPrecision(6))));
const lines = (...texts: (string | false | undefined)[]) =>
  texts.map((text) => (text ? `${printable(text)}\n` : '')).join('');

function spellRate(rate?: number): string {
  if (!rate || rate >= 1) return rate ? `${short(rate)} Hz` : '';
  return `every ${short(1 / rate)} s`;
}

async function describeRecording(
  file: Dataset,
  { columns: wanted, space = 'real', quaternionOrder }: Flags,
) {
  const motion =
    space === 'real'
      ? undefined
      : await chooseStream(file, { columns: wanted, space, quaternionOrder });
  const chosen =
    motion?.channels ?? (wanted === undefined ? undefined : chooseChannels(file, wanted));
  const shown =
    chosen?.map((channel) => ({ name: channel.name, role: 'values', channel, fault: undefined })) ??
    file.columns;
  const [rowRate, notes] = [file.times?.rate(), [...file.notes, ...(motion?.notes ?? [])]];
  const columns = [];
  for (const { name, role, channel, fault } of shown) {
    const place = file.columns.findIndex((column) => channel && column.channel === channel);
    const column = {
      column: chosen ? (place < 0 ? undefined : place) : columns.length,
      name,
      role,
    } as Pick<Dataset['columns'][0], 'name'> & { column?: number; role: string };
    if (role === 'values' && fault) notes.push(fault.message);
    const facts =
      role === 'values' && channel && !fault
        ? {
            length: channel.length,
            rate: channel.rate ?? channel.times?.rate() ?? rowRate,
            ...(await summarize([channel])),
          }
        : undefined;
    columns.push({ ...column, ...facts });
  }
  const channels = columns.filter(({ role }) => role === 'values');
  const length = (chosen ?? file.channels).reduce(
    (most, channel) => Math.max(most, channel.length),
    0,
  );
  const times =
    file.times && length > 0
      ? { first: await file.times.at(0), last: await file.times.at(length - 1) }
      : undefined;
  const sensors = motion?.sensors ?? findSensors(file);
  const rates = new Set(channels.map(({ rate }) => rate));
  const rate = rates.size === 1 ? channels[0].rate : undefined;
  const gaps = channels.reduce((sum, channel) => sum + (channel.gaps ?? 0), 0);
  const table = formatTable([
    { title: 'column', cells: columns.map(({ column }) => String(column ?? '')) },
    { title: 'name', cells: columns.map(({ name }) => name), isText: true },
    { title: 'holds', cells: columns.map(({ role }) => role), isText: true },
    { title: 'samples', cells: columns.map((c) => (c.length ? grouped(c.length) : '')) },
    { title: 'rate', cells: columns.map((c) => spellRate(c.rate)) },
    { title: 'gaps', cells: columns.map((c) => (c.gaps === undefined ? '' : grouped(c.gaps))) },
    { title: 'min', cells: columns.map(({ min }) => short(min)) },
    { title: 'max', cells: columns.map(({ max }) => short(max)) },
  ]);
  const text = lines(
    `${file.name}: ${file.format}, ${counted(channels.length, 'channel')}, ${counted(length, 'sample')}`,
    times && `From ${times.first} to ${times.last}`,
    sensors.length > 0 &&
      `Quaternions of ${sensors.map((name) => name || 'one sensor').join(', ')}`,
  );
  const json = { length, rate, gaps, channels, columns, times, sensors };
  return { json, notes, text: `${text}\n${table.replace(/ +$/gm, '')}` };
}

async function describeCollection({ name, format, series, labels, notes }: Collection) {
  const lengths = series.map((member) => channelsOf(member)[0].length);
  const [shortest, longest] = [Math.min, Math.max].map((pick) =>
    lengths.reduce((a, b) => pick(a, b)),
  );
  const channels = channelsOf(series[0]).length;
  const summary = await summarize(series.flatMap(channelsOf));
  const counts = new Map<string, number>();
  for (const label of labels ?? []) counts.set(label, (counts.get(label) ?? 0) + 1);
  const listed = [...counts].slice(0, MOST_LABELS).map(([label, count]) => `${label} (${count})`);
  const text = lines(
    `${name}: ${format}, ${counted(series.length, 'series', 'series')}, ${counted(channels, 'channel')}`,
    `${shortest < longest ? `${grouped(shortest)} to ` : ''}${counted(longest, 'sample')} each, ${counted(summary.gaps, 'gap')}`,
    `Values from ${short(summary.min)} to ${short(summary.max)}`,
    labels
      ? `${counted(counts.size, 'label')}: ${listed.join(', ')}${counts.size > MOST_LABELS ? ', ...' : ''}`
      : 'No labels',
  );
  const classes = labels && Object.fromEntries(counts);
  return {
    json: { series: series.length, channels, shortest, longest, ...summary, labels: classes },
    notes,
    text,
  };
}

async function run(path: string, flags: Flags) {
  const { columns, space, quaternionOrder, labels } = flags;
  const options = { ...readingSettings(flags), columns, space, quaternionOrder, labels };
  const stopwatch = new Stopwatch();
  const file = await stopwatch.reading(() =>
    withProgress(`Reading ${printable(path)}`, (onProgress) =>
      openAny(path, { ...options, onProgress }),
    ),
  );
  refuseUnusedFlags(flags, [file]);
  const { json, notes, text } = await stopwatch.computing(async () =>
    file.kind === 'recording' ? describeRecording(file, flags) : describeCollection(file),
  );
  const { kind, format } = file;
  await printReport(flags, {
    json: {
      file: file.name,
      kind,
      format,
      ...json,
      notes,
      backend: 'js',
      seconds: stopwatch.seconds,
    },
    text: () => text,
    notes,
  });
}

export const infoCommand = () =>
  withGroups(
    new Command('info')
      .description('show how a file is read: channels, length, rate, gaps')
      .argument('<file>', FILES)
      .addOption(
        new Option('--space <name>', 'show the channels that this space would use').choices([
          'real',
          'rotation',
          'pose',
        ]),
      ),
    readingOptions,
    labelOption,
    jsonOption,
  )
    .addHelpText(
      'after',
      examples({
        'The columns of a table': 'info recording.csv',
        'A table with one series a row': 'info shapes.csv --labels first',
      }),
    )
    .action(run);
