import { InputError } from '@tswarp/core';
import type { Neighbor } from '@tswarp/search';
import { Command } from 'commander';
import { Inputs } from '../inputs.js';
import {
  COLLECTION,
  type CollectionFlags,
  collectionGroups,
  comparisonSettings,
} from '../options/collection.js';
import { withGroups } from '../options/group.js';
import { examples } from '../options/help.js';
import * as values from '../options/values.js';
import { withProgress } from '../output/progress.js';
import { describeRun, ON_THIS_THREAD, printReport, type Run } from '../output/report.js';
import { formatRows, type Rows } from '../output/rows.js';

import { isIndexPath } from './index.js';

interface Flags extends CollectionFlags {
  readonly top?: number;
  readonly maxDistance?: number;
  readonly sampleWeights?: string;
}

type Found = { result: Run & { neighbors: Neighbor[][] }; labels?: string[] };

async function scan(inputs: Inputs, path: string, queryPath: string, flags: Flags): Promise<Found> {
  if (flags.sampleWeights)
    throw new InputError('--sample-weights needs an index; see tswarp index');
  const file = await inputs.collection(path);
  const queries = await inputs.collection(queryPath);
  const { nearest } = await import('@tswarp/search');
  const { top, maxDistance } = flags;
  const settings = { ...(await comparisonSettings(flags, file)), top, maxDistance };
  const result = await inputs.compute(() =>
    withProgress('Scanning', (onProgress) =>
      nearest(file.series, queries.series, { ...settings, onProgress }),
    ),
  );
  return { result, labels: file.labels };
}

function refuseForIndex(flags: Flags, normalize: string): void {
  const unfit = Object.entries({
    '--param': flags.param,
    '--weights': flags.weights,
    '--independent': flags.independent,
    [`--space ${flags.space}`]: (flags.space ?? 'real') !== 'real',
    [`--backend ${flags.backend}`]: flags.backend !== 'auto' && flags.backend !== 'wasm',
    '--threads above 1': (flags.threads ?? 1) > 1,
  }).find(([, isGiven]) => isGiven);
  if (unfit) throw new InputError(`an index does not take ${unfit[0]}; give the collection itself`);
  if ((flags.normalize ?? normalize) !== normalize)
    throw new InputError(
      `the index was built with --normalize ${normalize}, not ${flags.normalize}`,
    );
}

async function lookUp(
  inputs: Inputs,
  path: string,
  queryPath: string,
  flags: Flags,
): Promise<Found> {
  const { openIndex } = await import('@tswarp/indexing/node');
  const index = await inputs.stopwatch.reading(async () => openIndex(path));
  refuseForIndex(flags, index.normalize);
  const [length, ...others] = index.lengths;
  const queries = await inputs.collection(queryPath, {
    length: others.length > 0 ? undefined : length,
  });
  const { measure, window, itakura } = await comparisonSettings(flags, queries);
  const sampleWeights = flags.sampleWeights
    ? await inputs.gapless(inputs.chooseLike(await inputs.open(flags.sampleWeights)))
    : undefined;
  const { top, maxDistance } = flags;
  const settings = { measure, window, itakura, top, maxDistance, sampleWeights };
  const found = await inputs.compute(() =>
    withProgress('Searching', (onProgress) =>
      index.nearest(queries.series, { ...settings, onProgress }),
    ),
  );
  index.close();
  return { result: { ...found, ...ON_THIS_THREAD } };
}

async function run(path: string, queryPath: string, flags: Flags) {
  const inputs = new Inputs(flags);
  const find = isIndexPath(path) ? lookUp : scan;
  const { result, labels } = await find(inputs, path, queryPath, flags);
  const rows = (): Rows => [
    ['query', 'index', 'distance', ...(labels ? ['label'] : [])],
    ...result.neighbors.flatMap((some, query) =>
      some.map(({ index, distance }) => [
        query,
        index,
        distance,
        ...(labels ? [labels[index]] : []),
      ]),
    ),
  ];
  await printReport(flags, {
    json: result,
    csv: rows,
    text: () => `${formatRows(rows())}${describeRun(result)}\n`,
    notes: inputs.notes,
  });
}

export const nearestCommand = () =>
  withGroups(
    new Command('nearest')
      .description('find the series of a collection that are nearest to each query')
      .argument('<collection>', `${COLLECTION}; or a .tsidx index`)
      .argument('<queries>', 'one or many series')
      .option(
        '--top <count>',
        'the most for each query (default: 1, or all in range)',
        values.count,
      )
      .option('--max-distance <distance>', 'the farthest that one may be', values.number)
      .option('--sample-weights <file>', 'for euclidean on an index: one for each sample'),
    ...collectionGroups,
  )
    .addHelpText(
      'after',
      examples({
        'The three nearest to each query': 'nearest train.tsv test.tsv --window 5% --top 3',
        'From an index': 'nearest walks.tsidx queries.npy --window 5% --max-distance 2',
      }),
    )
    .action(run);
