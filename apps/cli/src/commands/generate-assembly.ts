import { InputError } from '@tswarp/core';
import { assembly, formatCsv, POSE_COLUMNS, type Poses } from '@tswarp/datasets';
import { writeFolder } from '@tswarp/datasets/node';
import { interruptible } from '../exit.js';
import type { FormatFlags } from '../options/format.js';
import { counted, printable } from '../output/print.js';
import { printReport } from '../output/report.js';
import { Stopwatch } from '../stopwatch.js';

interface Flags extends FormatFlags {
  readonly cycles?: number;
  readonly seed: number;
  readonly out?: string;
}

function posesCsv({ channels }: Poses): string {
  const rows = Array.from(channels[0], (_, row) => channels.map((samples) => samples[row]).join());
  return `${POSE_COLUMNS.join()}\n${rows.join('\n')}\n`;
}

export async function generateAssembly(flags: Flags) {
  const { cycles, seed, out } = flags;
  if (out === undefined) throw new InputError('an assembly is several files; give --out FOLDER');
  const stopwatch = new Stopwatch();
  const { length, segments, names } = await stopwatch.computing(async () => {
    const { stream, shapes, segments } = assembly({ cycles, seed });
    const rows = segments.map(({ start, end, label }) => [start, end, label]);
    const files = {
      'stream.csv': posesCsv(stream),
      ...Object.fromEntries(
        Object.entries(shapes).map(([label, poses]) => [`${label}.csv`, posesCsv(poses)]),
      ),
      'segments.csv': formatCsv([['start', 'end', 'label'], ...rows]),
    };
    await interruptible((signal) => writeFolder(out, files, { signal }));
    return { length: stream.channels[0].length, segments, names: Object.keys(files) };
  });
  await printReport(flags, {
    json: { out, length, seed, files: names, segments, backend: 'js', seconds: stopwatch.seconds },
    text: () => `Wrote ${counted(length, 'pose')} to ${printable(out)}: ${names.join(', ')}\n`,
    notes: [],
  });
}
