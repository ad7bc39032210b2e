import { InputError } from '@tswarp/core';
import type { Dendrogram, Distances, Linkage } from '@tswarp/learning';
import { Command, Option } from 'commander';
import { Inputs } from '../inputs.js';
import {
  COLLECTION,
  type CollectionFlags,
  collectionGroups,
  comparisonSettings,
} from '../options/collection.js';
import { withGroups } from '../options/group.js';
import { examples } from '../options/help.js';
import { type PlotFlags, plotOption } from '../options/plot.js';
import * as values from '../options/values.js';
import { titled, writePlot } from '../output/plot.js';
import { counted } from '../output/print.js';
import { withProgress } from '../output/progress.js';
import { describeRun, printReport } from '../output/report.js';
import { formatRows, type Rows } from '../output/rows.js';

interface Flags extends CollectionFlags, PlotFlags {
  readonly method: 'hierarchy' | 'medoids';
  readonly linkage?: Linkage;
  readonly clusters?: number;
  readonly maxDistance?: number;
}

type Groups = Partial<Dendrogram> & { assignments?: number[]; medoids?: number[] };

function checkFlags({ method, linkage, clusters, plot }: Flags): void {
  if (method !== 'medoids') return;
  if (linkage) throw new InputError('--linkage is for --method hierarchy');
  if (plot) throw new InputError('--plot draws the dendrogram of --method hierarchy');
  if (!clusters) throw new InputError('--method medoids needs --clusters');
}

async function findGroups(distances: Distances, flags: Flags): Promise<Groups> {
  const { agglomerate, cutDendrogram, kMedoids } = await import('@tswarp/learning');
  const { method, linkage, clusters, maxDistance } = flags;
  if (method === 'medoids') return kMedoids(distances, clusters!);
  const dendrogram = agglomerate(distances, { linkage });
  const cut = clusters ? { clusters } : maxDistance === undefined ? undefined : { maxDistance };
  return { assignments: cut && cutDendrogram(dendrogram, cut), ...dendrogram };
}

function rowsOf({ assignments, medoids, merges }: Groups, labels?: string[]): Rows {
  if (!assignments) {
    return [
      ['node', 'left', 'right', 'distance', 'size'],
      ...merges!.map(({ left, right, distance, size }, k) => [
        merges!.length + 1 + k,
        left,
        right,
        distance,
        size,
      ]),
    ];
  }
  return [
    ['series', 'cluster', ...(medoids ? ['medoid'] : []), ...(labels ? ['label'] : [])],
    ...assignments.map((cluster, k) => [
      k,
      cluster,
      ...(medoids ? [medoids[cluster]] : []),
      ...(labels ? [labels[k]] : []),
    ]),
  ];
}

async function run(path: string, flags: Flags) {
  checkFlags(flags);
  const inputs = new Inputs(flags);
  const file = await inputs.collection(path);
  if (flags.clusters! > file.series.length)
    throw new InputError(
      `${file.name}: it has ${file.series.length} series, too few for ${flags.clusters} clusters`,
    );
  const { matrix } = await import('@tswarp/search');
  const settings = await comparisonSettings(flags, file);
  const result = await inputs.compute(async () => {
    const found = await withProgress('Comparing', (onProgress) =>
      matrix(file.series, undefined, { ...settings, onProgress }),
    );
    const { backend, threads, approximate } = found;
    return { ...(await findGroups(found, flags)), backend, threads, approximate };
  });
  const summary = result.assignments
    ? counted(new Set(result.assignments).size, 'cluster')
    : `${counted(result.merges!.length, 'merge')}, which --clusters cuts`;
  await writePlot(flags, inputs.paths, ({ plotDendrogram }) =>
    plotDendrogram(
      { merges: result.merges! },
      {
        ...titled('Clusters of', file),
        labels: file.labels?.map((label, k) => `${k}: ${label}`),
        clusters: result.assignments,
      },
    ),
  );
  await printReport(flags, {
    json: result,
    csv: () => rowsOf(result, file.labels),
    text: () => `${formatRows(rowsOf(result, file.labels))}${summary}; ${describeRun(result)}\n`,
    notes: inputs.notes,
  });
}

export const clusterCommand = () =>
  withGroups(
    new Command('cluster')
      .description('group the series of a collection')
      .argument('<collection>', COLLECTION)
      .option('--clusters <count>', 'how many groups (default: the whole dendrogram)', values.count)
      .addOption(
        new Option('--max-distance <distance>', 'cut the dendrogram at this height instead')
          .argParser(values.number)
          .conflicts('clusters'),
      )
      .addOption(
        new Option('--method <name>', 'merge the nearest groups, or find k medoids')
          .choices(['hierarchy', 'medoids'])
          .default('hierarchy'),
      )
      .addOption(
        new Option('--linkage <name>', 'how far apart two groups are (default: average)').choices([
          'single',
          'complete',
          'average',
          'weighted',
          'ward',
        ]),
      ),
    ...collectionGroups,
    plotOption,
  )
    .addHelpText(
      'after',
      examples({
        'Three groups under DTW': 'cluster CBF_TRAIN.tsv --clusters 3',
        'A typical series for each': 'cluster days.npy --method medoids --clusters 7 --window 5%',
      }),
    )
    .action(run);
