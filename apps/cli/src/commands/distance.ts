import { normalize } from '@tswarp/core';
import { Command } from 'commander';
import { Inputs } from '../inputs.js';
import { type FormatFlags, formatOptions } from '../options/format.js';
import { withGroups } from '../options/group.js';
import { examples, FILES } from '../options/help.js';
import { type MeasureFlags, measureSettings, wholeMeasureOptions } from '../options/measure.js';
import { type ReadingFlags, readingOptions } from '../options/reading.js';
import { printReport } from '../output/report.js';

type Flags = MeasureFlags & ReadingFlags & FormatFlags;

async function run(aPath: string, bPath: string, flags: Flags) {
  const inputs = new Inputs(flags);
  const [aFile, bFile] = [await inputs.open(aPath), await inputs.open(bPath)];
  // --columns must name a column of at least one of them.
  const first = bFile.channels.length > 1 ? inputs.chooseLike(aFile) : inputs.choose(aFile);
  const series = [await inputs.gapless(first), await inputs.gapless(inputs.chooseLike(bFile))];
  const { measure, window, normalize: how = 'none' } = await measureSettings(flags);
  const { supportsWasm } = await import('@tswarp/wasm-backend/inline');
  const result = await inputs.compute(async () => {
    const [a, b] = series.map((samples) => normalize(samples, how));
    return { distance: measure(a, b, { window }), backend: supportsWasm() ? 'wasm' : 'js' };
  });
  await printReport(flags, {
    json: result,
    csv: () => [['distance'], [result.distance]],
    text: () => `${result.distance}\n`,
    notes: inputs.notes,
  });
}

export const distanceCommand = () =>
  withGroups(
    new Command('distance')
      .description('the distance between two whole series')
      .argument('<a>', FILES)
      .argument('<b>', 'likewise'),
    wholeMeasureOptions,
    readingOptions,
    formatOptions,
  )
    .addHelpText(
      'after',
      examples({
        'DTW with no limit on warping': 'distance a.csv b.csv',
        'Shape alone, whatever the level and scale':
          'distance a.csv b.csv --window 10% --normalize z',
      }),
    )
    .action(run);
