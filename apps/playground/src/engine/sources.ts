// Where a stream comes from: a generator or the user's files.
import { InputError, type Recording, toRecording } from '@tswarp/core';
import {
  cbfSource,
  type Collection,
  ecg,
  ECG_RATE,
  type FileOptions,
  randomWalk,
  readFile,
  take,
} from '@tswarp/datasets';
import type { Range, Timing } from '@tswarp/plot';

const EXAMPLE_LENGTH = 1_000_000;

export interface NamedChannel extends Recording, Timing {
  name: string;
}

export interface Source {
  name: string;
  channels: NamedChannel[];
  notes: readonly string[];
  /** A query worth trying first. */
  suggestion?: Range;
}

function generated(name: string, samples: Float64Array, suggestion: Range, rate?: number): Source {
  return {
    name,
    channels: [{ ...toRecording(samples, name), name: '', rate }],
    notes: [],
    suggestion,
  };
}

export const EXAMPLES = {
  ecg() {
    const { samples, beats } = ecg(EXAMPLE_LENGTH);
    const { peak } = beats.find(({ kind }) => kind === 'ectopic')!;
    return generated(
      'Generated heartbeats',
      samples,
      { start: peak - 80, end: peak + 176 },
      ECG_RATE,
    );
  },
  cbf: () =>
    generated('Generated cylinders, bells and funnels', take(cbfSource(), 128 * 1000), {
      start: 384,
      end: 512,
    }),
  walk: () =>
    generated('A generated random walk', randomWalk(EXAMPLE_LENGTH), { start: 5000, end: 5256 }),
};

/** The gap between two series keeps any match from spanning both. */
function endToEnd({ name, series, notes }: Collection): Source {
  const members = series.map((member) => ('channels' in member ? member.channels : [member]));
  const length = members.reduce((sum, [first]) => sum + first.length + 1, -1);
  const channels = members[0].map((_, c) => {
    const samples = new Float64Array(length).fill(NaN);
    let start = 0;
    for (const member of members) {
      samples.set(member[c], start);
      start += member[c].length + 1;
    }
    return { ...toRecording(samples, name), name: '' };
  });
  return {
    name,
    channels,
    notes: [...notes, `Its ${series.length} series are laid end to end, with a gap after each.`],
  };
}

export async function readSource(files: File[], options: FileOptions): Promise<Source> {
  const headers = files.filter(({ name }) => /\.hea$/i.test(name));
  if (files.length > 1 && headers.length !== 1) {
    throw new InputError('Open one file at a time, or a WFDB header together with its data files.');
  }
  const file = headers[0] ?? files[0];
  const siblings = Object.fromEntries(files.map((each) => [each.name, each]));
  const opened = await readFile(file.name, file, { ...options, siblings });
  if (opened.kind === 'collection') return endToEnd(opened);
  const faults = opened.columns.flatMap(({ fault }) => (fault ? [fault.message] : []));
  const usable = opened.columns.flatMap(({ role, channel, fault }) =>
    role === 'values' && channel?.length && !fault ? [channel] : [],
  );
  if (usable.length === 0)
    throw new InputError(faults[0] ?? `${file.name}: no column holds values`);
  const channels = usable.map((channel) => ({
    name: channel.name,
    length: channel.length,
    rate: channel.rate,
    times: channel.times ?? opened.times,
    read: (start: number, end: number) => channel.read(start, end),
  }));
  return { name: file.name, channels, notes: [...opened.notes, ...faults.slice(0, 3)] };
}
