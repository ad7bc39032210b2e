// What ucr-dtw and ucr-ed share: the arguments and the output of the UCR Suite's programs.
import { InputError, type Window } from '@tswarp/core';
import { Command } from 'commander';
import { Inputs } from './inputs.js';
import { type BackendFlags, backendOptions, backendSettings } from './options/backend.js';
import { type FormatFlags, jsonOption } from './options/format.js';
import { withGroups } from './options/group.js';
import { type MeasureFlags, measureSettings } from './options/measure.js';
import { flatReadingOptions, type ReadingFlags } from './options/reading.js';
import * as values from './options/values.js';
import { withProgress } from './output/progress.js';
import { printReport, skippedNotes } from './output/report.js';

export type UcrFlags = ReadingFlags & BackendFlags & FormatFlags;

interface UcrJob {
  readonly dataPath: string;
  readonly queryPath: string;
  readonly length: number;
  readonly measure: MeasureFlags['measure'];
  readonly window?: Window;
}

export const ucrCommand = (name: string) =>
  withGroups(new Command(name), flatReadingOptions, backendOptions, jsonOption)
    .argument('<data>', 'the stream: numbers with any white space between, or a binary file')
    .argument('<query>', 'the query, likewise')
    .argument('<m>', 'how many of its first numbers to use', values.count);

/** Six significant digits, as C++ streams print them. */
function sixDigits(value: number): string {
  const [digits, power] = value.toExponential(5).split('e').map(Number);
  if (power >= -4 && power < 6) return String(Number(value.toPrecision(6)));
  return `${digits}e${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;
}

export async function runUcr(job: UcrJob, flags: UcrFlags): Promise<void> {
  const inputs = new Inputs(flags, { flat: true });
  const source = inputs.chooseLike(await inputs.open(job.queryPath));
  const query = await inputs.gapless(source, { start: 0, end: job.length });
  const stream = inputs.choose(await inputs.open(job.dataPath));
  const recording = await inputs.recording(stream);
  const { search } = await import('@tswarp/search');
  const settings = { ...(await measureSettings(job)), ...(await backendSettings(flags)) };
  const result = await inputs.compute(() =>
    withProgress('Searching', (onProgress) =>
      search(recording, query, { ...settings, onProgress }),
    ),
  );
  const [best] = result.matches;
  if (!best) throw new InputError(`${stream.file.name}: every window has a gap`);
  const lines = [
    `Location : ${best.start}`,
    `Distance : ${sixDigits(best.distance)}`,
    `Data Scanned : ${recording.length}`,
    `Total Execution Time : ${sixDigits(result.seconds.read + result.seconds.compute)} sec`,
  ];
  const notes = [...inputs.notes, ...skippedNotes(result.skipped)];
  await printReport(flags, { json: result, text: () => `${lines.join('\n')}\n`, notes });
}
