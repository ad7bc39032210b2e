import { InputError, type Normalization } from '@tswarp/core';
import { writeAtomically } from '@tswarp/datasets/node';
import { Command, Option } from 'commander';
import { interruptible } from '../exit.js';
import { Inputs } from '../inputs.js';
import { COLLECTION } from '../options/collection.js';
import { type FormatFlags, jsonOption } from '../options/format.js';
import { withGroups } from '../options/group.js';
import { examples } from '../options/help.js';
import { labelOption, type ReadingFlags, readingOptions } from '../options/reading.js';
import * as values from '../options/values.js';
import { grouped, printable } from '../output/print.js';
import { withProgress } from '../output/progress.js';
import { printReport } from '../output/report.js';

interface Flags extends ReadingFlags, FormatFlags {
  readonly out: string;
  readonly segments?: number;
  readonly normalize?: Normalization;
}

export const isIndexPath = (path: string) => /\.tsidx$/i.test(path);

async function run(path: string, flags: Flags) {
  const { out, segments, normalize } = flags;
  if (!isIndexPath(out)) throw new InputError(`${out}: the name of an index must end in .tsidx`);
  const inputs = new Inputs(flags);
  const { series } = await inputs.collection(path);
  const { buildIndex } = await import('@tswarp/indexing');
  const result = await interruptible((signal) =>
    writeAtomically(
      out,
      (put) =>
        inputs.compute(async () => {
          const index = await withProgress('Indexing', (onProgress) =>
            buildIndex(series, { segments, normalize, signal, onProgress }),
          );
          const bytes = await withProgress('Saving', (onProgress) =>
            index.write(put, { signal, onProgress }),
          );
          return { out, series: index.size, bytes, backend: 'js' };
        }),
      { inputs: inputs.paths, signal },
    ),
  );
  await printReport(flags, {
    json: result,
    text: () =>
      `Indexed ${grouped(result.series)} series in ${printable(out)}; ${result.seconds.compute.toFixed(2)} s\n`,
    notes: inputs.notes,
  });
}

export const indexCommand = () =>
  withGroups(
    new Command('index')
      .description('build an exact index of a collection, for nearest')
      .argument('<collection>', COLLECTION)
      .requiredOption('--out <file>', 'where to write it: .tsidx')
      .option('--segments <count>', 'the means that stand for a series (default: 32)', values.count)
      .addOption(
        new Option(
          '--normalize <how>',
          'of the series, and later of each query (default: none)',
        ).choices(['z', 'offset', 'none']),
      ),
    readingOptions,
    labelOption,
    jsonOption,
  )
    .addHelpText(
      'after',
      examples({
        'For any window, and Euclidean': 'index walks.npy --normalize z --out walks.tsidx',
      }),
    )
    .action(run);
