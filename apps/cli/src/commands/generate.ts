import { InputError } from '@tswarp/core';
import { cbfSource, ecgSource, randomWalkSource, take, textEncoder } from '@tswarp/datasets';
import { type WriteBlock, writeBlocks } from '@tswarp/datasets/node';
import { Argument, Command } from 'commander';
import { interruptible } from '../exit.js';
import { type FormatFlags, jsonOption } from '../options/format.js';
import { withGroups } from '../options/group.js';
import { examples, OUTPUTS } from '../options/help.js';
import * as values from '../options/values.js';
import { counted, print, printable } from '../output/print.js';
import { withProgress } from '../output/progress.js';
import { printReport } from '../output/report.js';
import { Stopwatch } from '../stopwatch.js';
import { generateAssembly } from './generate-assembly.js';

const SOURCES = { ecg: ecgSource, walk: randomWalkSource, cbf: cbfSource };
const BLOCK = 1 << 16;

interface Flags extends FormatFlags {
  readonly length: number;
  readonly cycles?: number;
  readonly seed: number;
  readonly out?: string;
}

async function run(kind: keyof typeof SOURCES | 'assembly', flags: Flags, command: Command) {
  if (kind === 'assembly') {
    if (command.getOptionValueSource('length') === 'default') return generateAssembly(flags);
    throw new InputError('an assembly takes --cycles, not --length');
  }
  if (flags.cycles) throw new InputError('--cycles is for an assembly');
  const { length, seed, out } = flags;
  const source = SOURCES[kind]({ seed });
  async function generate(write: WriteBlock, onProgress?: (share: number) => void) {
    for (let start = 0; start < length; start += BLOCK) {
      await write(start, take(source, Math.min(BLOCK, length - start)));
      onProgress?.(start / length);
    }
  }
  if (out === undefined) {
    if (flags.json) throw new InputError('--json describes a file, so it needs --out');
    const encoder = textEncoder([length]);
    return generate((start, samples) => print(encoder.encode(start, samples)));
  }
  const stopwatch = new Stopwatch();
  const produce = (write: WriteBlock) =>
    withProgress('Generating', (onProgress) => generate(write, onProgress));
  await stopwatch.computing(() =>
    interruptible((signal) => writeBlocks(out, produce, { shape: [length], signal })),
  );
  await printReport(flags, {
    json: { out, length, seed, backend: 'js', seconds: stopwatch.seconds },
    text: () => `Wrote ${counted(length, 'sample')} to ${printable(out)}\n`,
    notes: [],
  });
}

export const generateCommand = () =>
  withGroups(
    new Command('generate')
      .description('make a series to try things on')
      .addArgument(
        new Argument(
          '<kind>',
          'an ECG at 360 Hz; a random walk; cylinders, bells and funnels of 128 samples; or labelled poses',
        ).choices([...Object.keys(SOURCES), 'assembly']),
      )
      .option('--length <samples>', 'how long', values.count, 10_000)
      .option('--cycles <count>', 'the cars of an assembly (default: 3)', values.count)
      .option('--seed <number>', 'the same seed gives the same series', values.whole, 1)
      .option(
        '--out <file>',
        `${OUTPUTS}; a folder for an assembly (default: text on standard output)`,
      ),
    jsonOption,
  )
    .addHelpText(
      'after',
      examples({
        'Ten minutes of heartbeats': 'generate ecg --length 216000 --out ecg.csv',
        'Poses, an example of each step, and the true segments': 'generate assembly --out task',
        'A large stream': 'generate walk --length 2e7 --seed 7 --out walk.f32',
      }),
    )
    .action(run);
