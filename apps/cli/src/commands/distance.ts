import { InputError } from '@tswarp/core';
import { Command } from 'commander';
import { channelsOf, Inputs } from '../inputs.js';
import { type BackendFlags, backendOptions, backendSettings } from '../options/backend.js';
import { type FormatFlags, formatOptions } from '../options/format.js';
import { withGroups } from '../options/group.js';
import { examples, FILES } from '../options/help.js';
import { type MeasureFlags, measureSettings, wholeMeasureOptions } from '../options/measure.js';
import { type PlotFlags, plotOption } from '../options/plot.js';
import { type ReadingFlags, readingOptions } from '../options/reading.js';
import { writePlot } from '../output/plot.js';
import { printReport } from '../output/report.js';
import { formatTable } from '../output/table.js';

interface Flags extends MeasureFlags, ReadingFlags, BackendFlags, FormatFlags, PlotFlags {
  readonly path?: boolean;
}

async function readPair(inputs: Inputs, aPath: string, bPath: string) {
  const [aFile, bFile] = [await inputs.open(aPath), await inputs.open(bPath)];
  // --columns must name columns of at least one of them.
  const isSecondWider = bFile.columns.length > aFile.columns.length;
  const sources = isSecondWider
    ? [await inputs.chooseManyLike(aFile), await inputs.chooseMany(bFile)]
    : [await inputs.chooseMany(aFile), await inputs.chooseManyLike(bFile)];
  const [a, b] = [await inputs.gaplessOfMany(sources[0]), await inputs.gaplessOfMany(sources[1])];
  const [first, second] = sources.map(({ channels }) => channels.length);
  if (first === second) return [a, b];
  throw new InputError(`${aFile.name} has ${first} channels, but ${bFile.name} has ${second}`);
}

async function run(aPath: string, bPath: string, flags: Flags) {
  const inputs = new Inputs(flags);
  const [a, b] = await readPair(inputs, aPath, bPath);
  const settings = await measureSettings(flags, channelsOf(a).length);
  const hardware = await backendSettings(flags);
  const { compare } = await import('@tswarp/search');
  const result = await inputs.compute(() =>
    compare(a, b, { ...settings, ...hardware, path: flags.path || flags.plot !== undefined }),
  );
  const { alignment: traced, ...summary } = result;
  const alignment = flags.path ? traced : undefined;
  const steps = alignment?.path.map(([i, j], step) => [i, j, alignment.costs[step]]);
  const titles = ['a', 'b', 'cost'];
  const stepTable = (rows: number[][]) =>
    formatTable(titles.map((title, k) => ({ title, cells: rows.map((row) => String(row[k])) })));
  await writePlot(flags, inputs.paths, async () => {
    const { alignmentPicture } = await import('../output/plot-alignment.js');
    return alignmentPicture([a, b], [aPath, bPath], traced!, settings);
  });
  await printReport(flags, {
    json: { ...summary, path: alignment?.path, costs: alignment && [...alignment.costs] },
    csv: () =>
      steps
        ? [titles, ...steps]
        : [
            ['distance', 'score'],
            [result.distance, result.score],
          ],
    text: () => `${result.distance}\n${steps ? `\n${stepTable(steps)}` : ''}`,
    notes: inputs.notes,
  });
}

export const distanceCommand = () =>
  withGroups(
    new Command('distance')
      .description('the distance between two whole series')
      .argument('<a>', FILES)
      .argument('<b>', 'likewise')
      .option('--path', 'also which samples are matched, and what each step costs'),
    wholeMeasureOptions,
    readingOptions,
    backendOptions,
    formatOptions,
    plotOption,
  )
    .addHelpText(
      'after',
      examples({
        'DTW with no limit on warping': 'distance a.csv b.csv',
        'Shape alone, whatever the level and scale':
          'distance a.csv b.csv --window 10% --normalize z',
        'Which samples GEM matches': 'distance a.csv b.csv --measure gem --param alpha=0.05 --path',
      }),
    )
    .action(run);
