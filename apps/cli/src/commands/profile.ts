import { openDataset, writeBlocks } from '@tswarp/datasets/node';
import { Command } from 'commander';
import { interruptible } from '../exit.js';
import { Inputs } from '../inputs.js';
import { type BackendFlags, backendOptions, backendSettings } from '../options/backend.js';
import { type FormatFlags, jsonOption } from '../options/format.js';
import { withGroups } from '../options/group.js';
import { examples, OUTPUTS } from '../options/help.js';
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
import { aboutStream, writePlot } from '../output/plot.js';
import { counted, printable } from '../output/print.js';
import { withProgress } from '../output/progress.js';
import { describeRun, printReport, skippedNotes } from '../output/report.js';
import { outputsIn, printByFile, refuseWithMany } from '../recordings.js';

interface Flags
  extends QueryFlags, MeasureFlags, ReadingFlags, BackendFlags, FormatFlags, PlotFlags {
  readonly out: string;
}

async function profileFile(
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
  const { profileBlocks } = await import('@tswarp/search');
  const settings = {
    ...(await measureSettings(flags, stream.channels.length)),
    ...(await backendSettings(flags)),
  };
  const { out } = flags;
  const length = profileLength(settings, stream, query);
  const result = await interruptible((signal) =>
    writeBlocks(
      out,
      (write) =>
        inputs.compute(() =>
          withProgress('Profiling', (onProgress) =>
            profileBlocks(recording, query, write, { ...settings, signal, onProgress }),
          ),
        ),
      { shape: [length], inputs: inputs.paths, signal },
    ),
  );
  await writePlot(flags, [...inputs.paths, out], async ({ plotProfile }) => {
    // Read back, since it need not fit in memory.
    const written = await openDataset(out, { header: false });
    try {
      return await plotProfile(
        recording,
        written.columns[0].channel!,
        aboutStream('Distance profile of', stream),
      );
    } finally {
      written.close();
    }
  });
  return {
    json: { out, length, ...result },
    text: () =>
      `Wrote ${counted(length, 'distance')} to ${printable(out)}; ${describeRun(result)}\n`,
    notes: [...inputs.notes, ...skippedNotes(result.skipped, settings.measure)],
  };
}

async function run(source: string, queryPath: string | undefined, flags: Flags) {
  const inputs = new Inputs(flags);
  const many = await recordingsFor(source, queryPath, flags);
  if (!many) return printReport(flags, await profileFile(inputs, source, queryPath, flags));
  refuseWithMany(flags.plot, '--plot', 'name the file to draw');
  const outputs = outputsIn(flags.out, many.paths);
  return printByFile(flags, inputs, many, (own, path) =>
    profileFile(own, path, queryPath, { ...flags, out: outputs.get(path)! }),
  );
}

export const profileCommand = () =>
  withGroups(
    new Command('profile')
      .description('write the distance from a query to every window of a stream')
      .requiredOption(
        '--out <file>',
        `where to write them, with NaN at gaps: ${OUTPUTS}; for many recordings, a folder`,
      ),
    streamAndQuery,
    slidingMeasureOptions,
    readingOptions,
    backendOptions,
    jsonOption,
    plotOption,
  )
    .addHelpText(
      'after',
      examples({
        'DTW at every position': 'profile recording.csv query.csv --out profile.npy',
        'Euclidean, which is quick for a query of any length':
          'profile recording.npy --query-range 0:4096 --measure euclidean --out profile.csv',
      }),
    )
    .action(run);
