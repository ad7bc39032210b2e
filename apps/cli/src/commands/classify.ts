import type { Setting } from '@tswarp/learning';
import { Command } from 'commander';
import { Inputs } from '../inputs.js';
import {
  type CollectionFlags,
  collectionGroups,
  comparisonSettings,
} from '../options/collection.js';
import { withGroups } from '../options/group.js';
import { examples } from '../options/help.js';
import * as values from '../options/values.js';
import { grouped } from '../output/print.js';
import { withProgress } from '../output/progress.js';
import { describeRun, printReport } from '../output/report.js';
import { formatRows, type Rows } from '../output/rows.js';

interface Flags extends CollectionFlags {
  readonly neighbors?: number;
  readonly tune?: boolean;
}

const asFlags = ({ window, parameters = {} }: Setting) =>
  [
    ...(window === undefined ? [] : [`--window ${window}`]),
    ...Object.entries(parameters).map(([name, value]) => `--param ${name}=${String(value)}`),
  ].join(' ');

const errors = (wrong: number, total: number) =>
  `${grouped(wrong)} of ${grouped(total)} wrong (${((100 * wrong) / total).toFixed(1)}%)`;

/** Files of one archive may write the same class as 1 and as 1.0. */
function spelledAs(known: readonly string[], labels: readonly string[]): string[] {
  const spellings = new Set(known);
  const byValue = new Map(known.map((label) => [label && Number(label), label]));
  byValue.delete(NaN);
  return labels.map((label) =>
    spellings.has(label) ? label : (byValue.get(label && Number(label)) ?? label),
  );
}

async function run(trainPath: string, testPath: string, flags: Flags) {
  const inputs = new Inputs(flags);
  const file = await inputs.collection(trainPath, { needsLabels: true });
  const test = await inputs.collection(testPath);
  const { classify, countWrong, tune } = await import('@tswarp/learning');
  const train = { series: file.series, labels: file.labels! };
  const truth = test.labels && spelledAs(train.labels, test.labels);
  const settings = { ...(await comparisonSettings(flags, file)), neighbors: flags.neighbors };
  const result = await inputs.compute(async () => {
    const tuning = flags.tune
      ? await withProgress('Tuning', (onProgress) => tune(train, { ...settings, onProgress }))
      : undefined;
    const { indices: _, ...found } = await withProgress('Classifying', (onProgress) =>
      classify(train, test.series, { ...settings, ...tuning?.best, onProgress }),
    );
    return {
      wrong: truth ? countWrong(found.predictions, truth) : null,
      total: test.series.length,
      ...found,
      tuned: tuning && { ...tuning.best, wrong: tuning.wrong, total: train.series.length },
    };
  });
  const { wrong, total, predictions, tuned } = result;
  const rows = (): Rows => [
    ['series', 'prediction', ...(truth ? ['label'] : [])],
    ...predictions.map((prediction, k) => [k, prediction, ...(truth ? [truth[k]] : [])]),
  ];
  await printReport(flags, {
    json: result,
    csv: rows,
    text: () =>
      (tuned
        ? `Tuned to ${asFlags(tuned)}: ${errors(tuned.wrong, tuned.total)} in training\n`
        : '') +
      (wrong === null ? formatRows(rows()) : `${errors(wrong, total)}; `) +
      `${describeRun(result)}\n`,
    notes: inputs.notes,
  });
}

export const classifyCommand = () =>
  withGroups(
    new Command('classify')
      .description('give each series the label of its nearest neighbours')
      .argument('<train>', 'labelled series: a UCR table, .ts or .arff')
      .argument('<test>', 'the series to classify; if they have labels, errors are counted')
      .option('--neighbors <count>', 'how many vote (default: 1)', values.count)
      .option('--tune', "first choose the window, or GEM's parameters, by leave-one-out"),
    ...collectionGroups,
  )
    .addHelpText(
      'after',
      examples({
        'DTW with a learned window': 'classify GunPoint_TRAIN.tsv GunPoint_TEST.tsv --tune',
        'Each prediction, under GEM': 'classify train.ts test.ts --measure gem --csv',
      }),
    )
    .action(run);
