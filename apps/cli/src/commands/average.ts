import { InputError, type Normalization, normalize as normalized, type Window } from '@tswarp/core';
import { checkOutputFormat, writeBlocks } from '@tswarp/datasets/node';
import { Command, Option } from 'commander';
import { interruptible } from '../exit.js';
import { channelsOf, Inputs } from '../inputs.js';
import { COLLECTION } from '../options/collection.js';
import { type FormatFlags, formatOptions } from '../options/format.js';
import { withGroups } from '../options/group.js';
import { examples, OUTPUTS } from '../options/help.js';
import { type PlotFlags, plotOption } from '../options/plot.js';
import { labelOption, type ReadingFlags, readingOptions } from '../options/reading.js';
import * as values from '../options/values.js';
import { titled, writePlot } from '../output/plot.js';
import { grouped, printable } from '../output/print.js';
import { withProgress } from '../output/progress.js';
import { describeRun, ON_THIS_THREAD, printReport } from '../output/report.js';
import { shortNumber } from '../output/rows.js';

interface Flags extends ReadingFlags, FormatFlags, PlotFlags {
  readonly out?: string;
  readonly label?: string;
  readonly iterations?: number;
  readonly window?: Window;
  readonly itakura?: number;
  readonly normalize?: Normalization;
}

async function run(path: string, flags: Flags) {
  const { out, label, iterations, window, itakura, normalize } = flags;
  if (out !== undefined) checkOutputFormat(out);
  const inputs = new Inputs(flags);
  const file = await inputs.collection(path, { needsLabels: label !== undefined });
  const series = file.series.filter((_, k) => label === undefined || file.labels![k] === label);
  if (series.length === 0) {
    const known = [...new Set(file.labels)].slice(0, 20).join(', ');
    throw new InputError(`${file.name}: no series has the label "${label}"; there are ${known}`);
  }
  const { average } = await import('@tswarp/learning');
  const { supportsWasm } = await import('@tswarp/wasm-backend');
  const { channels, ...result } = await inputs.compute(async () => ({
    ...(await withProgress('Averaging', (onProgress) =>
      average(series, { iterations, window, itakura, normalize, onProgress }),
    )),
    backend: supportsWasm() ? 'wasm' : 'js',
    ...ON_THIS_THREAD,
  }));
  const [{ length }, width] = [channels[0], channelsOf(series[0]).length];
  const points = Array.from({ length }, (_, i) => channels.map((samples) => samples[i]));
  if (out !== undefined) {
    await interruptible((signal) =>
      writeBlocks(out, (write) => write(0, Float64Array.from(points.flat())), {
        shape: width > 1 ? [length, width] : [length],
        inputs: inputs.paths,
        signal,
      }),
    );
  }
  await writePlot(flags, [...inputs.paths, ...(out ? [out] : [])], ({ plotAverage }) => {
    const shown = series.map((each) => ({
      channels: channelsOf(each).map((samples) => normalized(samples, normalize ?? 'none')),
    }));
    return plotAverage(shown, { channels }, titled('Average of', file));
  });
  await printReport(flags, {
    json: { average: width > 1 ? points : points.flat(), out, ...result },
    csv: () => [channels.map((_, c) => (width > 1 ? `channel${c}` : 'average')), ...points],
    text: () =>
      out === undefined
        ? points.map((point) => `${point.join('\t')}\n`).join('')
        : `Wrote the average of ${grouped(series.length)} series, ${shortNumber(result.distance)} from them, to ${printable(out)}; ${describeRun(result)}\n`,
    notes: inputs.notes,
  });
}

export const averageCommand = () =>
  withGroups(
    new Command('average')
      .description('average many series under DTW (DBA)')
      .argument('<collection>', COLLECTION)
      .option('--out <file>', `where to write it, instead of printing it: ${OUTPUTS}`)
      .option('--label <label>', 'average this class alone')
      .option('--iterations <count>', 'the most rounds (default: 30)', values.whole)
      .option('--window <size>', 'how far a path may warp (default: none)', values.window)
      .option('--itakura <slope>', "keep paths within Itakura's parallelogram", values.number)
      .addOption(
        new Option('--normalize <how>', 'of each series (default: none)').choices([
          'z',
          'offset',
          'none',
        ]),
      ),
    readingOptions,
    labelOption,
    formatOptions,
    plotOption,
  )
    .addHelpText(
      'after',
      examples({ 'A template of one class': 'average CBF_TRAIN.tsv --label 1 --out cylinder.csv' }),
    )
    .action(run);
