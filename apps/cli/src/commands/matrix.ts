import { writeBlocks } from '@tswarp/datasets/node';
import { Command } from 'commander';
import { interruptible } from '../exit.js';
import { channelsOf, Inputs } from '../inputs.js';
import { type BackendFlags, backendOptions, backendSettings } from '../options/backend.js';
import { type ClusterFlags, clusterOptions, onCluster, usesCluster } from '../options/cluster.js';
import { type FormatFlags, jsonOption } from '../options/format.js';
import { withGroups } from '../options/group.js';
import { examples, OUTPUTS } from '../options/help.js';
import { type MeasureFlags, measureSettings, wholeMeasureOptions } from '../options/measure.js';
import { labelOption, type ReadingFlags, readingOptions } from '../options/reading.js';
import { grouped, printable } from '../output/print.js';
import { withProgress } from '../output/progress.js';
import { describeRun, printReport } from '../output/report.js';

interface Flags extends MeasureFlags, ReadingFlags, BackendFlags, ClusterFlags, FormatFlags {
  readonly out: string;
}

async function run(path: string, otherPath: string | undefined, flags: Flags) {
  const inputs = new Inputs(flags);
  const file = await inputs.collection(path);
  const otherFile = otherPath === undefined ? undefined : await inputs.collection(otherPath);
  const [series, other] = [file.series, otherFile?.series];
  const { matrix } = await import('@tswarp/search');
  const settings = {
    ...(await measureSettings(flags, channelsOf(series[0]).length)),
    ...(await backendSettings(flags)),
  };
  const { out } = flags;
  const { distances: _, ...result } = await interruptible((signal) =>
    writeBlocks(
      out,
      async (write) => {
        const found = await inputs.compute(() =>
          withProgress('Comparing', (onProgress) =>
            usesCluster(flags)
              ? onCluster(flags, (cluster, options) =>
                  cluster.matrix(inputs.shared(file), otherFile && inputs.shared(otherFile), {
                    ...options,
                    onProgress,
                  }),
                )
              : matrix(series, other, { ...settings, signal, onProgress }),
          ),
        );
        await write(0, found.distances);
        return found;
      },
      { shape: [series.length, (other ?? series).length], inputs: inputs.paths, signal },
    ),
  );
  const size = `${grouped(result.rows)} by ${grouped(result.columns)}`;
  await printReport(flags, {
    json: { out, ...result },
    text: () => `Wrote ${size} distances to ${printable(out)}; ${describeRun(result)}\n`,
    notes: inputs.notes,
  });
}

export const matrixCommand = () =>
  withGroups(
    new Command('matrix')
      .description('write the distance between every two series')
      .argument('<collection>', 'many series: a UCR table, .ts, .arff, .npy or one series a row')
      .argument('[other]', 'a second collection, for the columns')
      .requiredOption('--out <file>', `where to write them: ${OUTPUTS}`),
    wholeMeasureOptions,
    readingOptions,
    labelOption,
    backendOptions,
    clusterOptions,
    jsonOption,
  )
    .addHelpText(
      'after',
      examples({
        'All pairs under DTW': 'matrix GunPoint_TRAIN.tsv --window 10% --out distances.npy',
        'One collection against another': 'matrix test.ts train.ts --measure msm --out msm.csv',
      }),
    )
    .action(run);
