import { Command } from 'commander';
import { Inputs } from '../inputs.js';
import { type BackendFlags, backendOptions, backendSettings } from '../options/backend.js';
import { type ClusterFlags, clusterOptions, onCluster, usesCluster } from '../options/cluster.js';
import { type FormatFlags, formatOptions } from '../options/format.js';
import { withGroups } from '../options/group.js';
import { examples } from '../options/help.js';
import { type MeasureFlags, measureSettings, slidingMeasureOptions } from '../options/measure.js';
import { type PlotFlags, plotOption } from '../options/plot.js';
import {
  profileLength,
  type QueryFlags,
  readStreamAndQuery,
  recordingsFor,
  streamAndQuery,
} from '../options/query.js';
import { type ReadingFlags, readingOptions } from '../options/reading.js';
import { overlapOption } from '../options/selection.js';
import * as values from '../options/values.js';
import { formatMatches, formatPruning, matchRows, withTimes } from '../output/matches.js';
import { aboutStream, shownNormalization, writePlot } from '../output/plot.js';
import { counted, dim } from '../output/print.js';
import { withProgress } from '../output/progress.js';
import { describeRun, printReport, skippedNotes } from '../output/report.js';
import { printByFile, refuseWithMany } from '../recordings.js';

interface Flags
  extends
    QueryFlags,
    MeasureFlags,
    ReadingFlags,
    BackendFlags,
    ClusterFlags,
    FormatFlags,
    PlotFlags {
  readonly top?: number;
  readonly maxDistance?: number;
  readonly overlap?: number;
  readonly pruning?: boolean;
}

async function searchFile(
  inputs: Inputs,
  streamPath: string,
  queryPath: string | undefined,
  flags: Flags,
) {
  const { stream, query, recording } = await readStreamAndQuery(
    inputs,
    streamPath,
    queryPath,
    flags,
  );
  const { top, maxDistance, overlap, pruning } = flags;
  const goal = { top, maxDistance, overlap, pruning };
  const { search } = await import('@tswarp/search');
  const settings = {
    ...(await measureSettings(flags, stream.channels.length)),
    ...(await backendSettings(flags)),
  };
  const result = await inputs.compute(() =>
    withProgress('Searching', (onProgress) =>
      usesCluster(flags)
        ? onCluster(flags, (cluster, options) =>
            cluster.search(inputs.shared(stream.file), query, { ...options, ...goal, onProgress }),
          )
        : search(recording, query, { ...settings, ...goal, onProgress }),
    ),
  );

  const times = stream.channel.times ?? stream.file.times;
  const matches = await withTimes(result.matches, times);
  const found = `${counted(matches.length, 'match', 'matches')} in ${counted(stream.channel.length, 'sample')}`;
  const windows = Math.max(1, profileLength(settings, stream, query) - result.skipped);
  const stages = Object.entries(flags.csv ? (result.pruning ?? {}) : {});
  await writePlot(flags, inputs.paths, ({ plotMatches }) =>
    plotMatches(recording, query, matches, {
      ...aboutStream('Matches in', stream),
      normalize: shownNormalization(settings),
    }),
  );
  return {
    json: { ...result, matches },
    csv: () => matchRows(matches, times !== undefined),
    text: async () =>
      [
        matches.length > 0 && (await formatMatches(matches, stream.channel)),
        result.pruning && formatPruning(result.pruning, windows),
        `${dim(`${found}; ${describeRun(result)}`)}\n`,
      ]
        .filter(Boolean)
        .join('\n'),
    notes: [
      ...inputs.notes,
      ...skippedNotes(result.skipped, settings.measure),
      ...stages.map(([stage, count]) => `${stage}: ${counted(count, 'window')}`),
    ],
  };
}

async function run(source: string, queryPath: string | undefined, flags: Flags) {
  const inputs = new Inputs(flags);
  const reportOn = (own: Inputs, path: string) => searchFile(own, path, queryPath, flags);
  const many = await recordingsFor(source, queryPath, flags);
  if (!many) return printReport(flags, await reportOn(inputs, source));
  refuseWithMany(flags.plot, '--plot', 'name the file to draw');
  return printByFile(flags, inputs, many, reportOn, (files) => ({
    matches: files
      .flatMap(({ file, matches }) => matches.map((match) => ({ file, ...match })))
      .sort((a, b) => a.distance - b.distance),
  }));
}

export const searchCommand = () =>
  withGroups(
    new Command('search')
      .description('find the stretches of a stream that are most like a query')
      .option(
        '--top <count>',
        'how many matches (default: 1, or all within --max-distance)',
        values.count,
      )
      .option('--max-distance <distance>', 'only matches this close, or closer', values.number)
      .addOption(overlapOption())
      .option('--pruning', 'also count the windows that each stage decides'),
    streamAndQuery,
    slidingMeasureOptions,
    readingOptions,
    backendOptions,
    clusterOptions,
    formatOptions,
    plotOption,
  )
    .addHelpText(
      'after',
      examples({
        'The best match of a query': 'search recording.csv query.csv',
        'Twenty heartbeats like the one at sample 108494':
          'search 119.hea --columns MLII --query-range 108494:108674 --top 20',
        'Every close match, for a spreadsheet':
          'search recording.npy query.npy --max-distance 2.5 --csv',
      }),
    )
    .action(run);
