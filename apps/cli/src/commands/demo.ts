import { ecg, ECG_RATE } from '@tswarp/datasets';
import { Command } from 'commander';
import { type BackendFlags, backendOptions, backendSettings } from '../options/backend.js';
import { type FormatFlags, formatOptions } from '../options/format.js';
import { withGroups } from '../options/group.js';
import { examples } from '../options/help.js';
import { type PlotFlags, plotOption } from '../options/plot.js';
import { formatMatches, matchRows, SHAPE_WIDTH } from '../output/matches.js';
import { writePlot } from '../output/plot.js';
import { bold, counted, cyan, dim } from '../output/print.js';
import { withProgress } from '../output/progress.js';
import { describeRun, printReport } from '../output/report.js';
import { sparkline } from '../output/sparkline.js';
import { Stopwatch } from '../stopwatch.js';

const MINUTES = 30;
const LENGTH = MINUTES * 60 * ECG_RATE;
const TOP = 10;

const around = (peak: number) => ({ start: peak - 50, end: peak + 142 });

async function run(flags: BackendFlags & FormatFlags & PlotFlags) {
  const stopwatch = new Stopwatch();
  const { samples, beats } = await stopwatch.reading(async () => ecg(LENGTH));
  const ectopic = beats.filter(({ kind }) => kind === 'ectopic');
  const { start, end } = around(ectopic[0].peak);
  const { search } = await import('@tswarp/search');
  const settings = await backendSettings(flags);
  const found = await stopwatch.computing(() =>
    withProgress('Searching', (onProgress) =>
      search(samples, samples.subarray(start, end), { ...settings, top: TOP, onProgress }),
    ),
  );
  const result = { ...found, seconds: stopwatch.seconds };

  async function text() {
    const shape = (range: { start: number; end: number }) =>
      cyan(sparkline(samples.subarray(range.start, range.end), SHAPE_WIDTH));
    const hits = result.matches.filter((match) =>
      ectopic.some(({ peak }) => peak >= match.start && peak < match.end),
    );
    const read = async (from: number, to: number) => samples.subarray(from, to);
    return [
      bold(`Finding the odd heartbeats in ${MINUTES} minutes of generated ECG`),
      `${counted(LENGTH, 'sample')}, ${counted(beats.length, 'beat')}, ${ectopic.length} of them ectopic`,
      '',
      `A normal beat              ${shape(around(beats[0].peak))}`,
      `The query, an ectopic one  ${shape({ start, end })}`,
      '',
      await formatMatches(result.matches, { read, rate: ECG_RATE }),
      `${hits.length} of the ${TOP} best matches under DTW are ectopic beats; ${describeRun(result)}.`,
      '',
      dim('The same search on a file:'),
      `  tswarp generate ecg --length ${LENGTH} --out ecg.csv`,
      `  tswarp search ecg.csv --query-range ${start}:${end} --top ${TOP}`,
      '',
    ].join('\n');
  }
  const csv = () => matchRows(result.matches, false);
  await writePlot(flags, [], ({ plotMatches }) =>
    plotMatches(samples, samples.subarray(start, end), result.matches, {
      title: `The odd heartbeats in ${MINUTES} minutes of generated ECG`,
      rate: ECG_RATE,
    }),
  );
  await printReport(flags, { json: result, csv, text, notes: [] });
}

export const demoCommand = () =>
  withGroups(
    new Command('demo').description('search a generated ECG for its odd heartbeats'),
    backendOptions,
    formatOptions,
    plotOption,
  )
    .addHelpText('after', examples({ 'On the GPU': 'demo --backend webgpu' }))
    .action(run);
