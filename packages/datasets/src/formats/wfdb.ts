import { type Bytes, refusal } from '../bytes.js';
import { createChannel, type Fill } from '../channel.js';
import { type Channel, type Format, valuesColumn } from '../dataset.js';
import { type Coding, CODINGS, samplesIn } from './wfdb-codings.js';
import { readWfdbHeader, type Signal } from './wfdb-header.js';

/** The signals that share a file take turns in it, a frame at a time. */
interface SignalFile {
  readonly bytes: Bytes;
  readonly coding: Coding;
  readonly signals: readonly Signal[];
  readonly offset: number;
  /** The samples in a frame. */
  readonly width: number;
  readonly frames: number;
}

const samplesPerFrame = (signals: readonly Signal[]) =>
  signals.reduce((sum, { perFrame }) => sum + perFrame, 0);

async function openSignalFile(header: Bytes, signals: Signal[]): Promise<SignalFile> {
  const [{ file, format, offset, line }] = signals;
  const coding = CODINGS[format];
  if (!coding) {
    const known = Object.keys(CODINGS).join(', ');
    throw refusal(header, `signal format ${format} cannot be read; these can: ${known}`, line);
  }
  const odd = signals.find((signal) => signal.format !== format);
  if (odd) throw refusal(header, `the signals of ${file} differ in format`, odd.line);
  if (!header.sibling) throw refusal(header, `it needs the file ${file} as well`, line);
  const bytes = await header.sibling(file);
  const width = samplesPerFrame(signals);
  const frames = Math.floor(samplesIn(coding, bytes.size - offset) / width);
  return { bytes, coding, signals, offset, width, frames };
}

/** The integers of one signal, as stored. */
function storedValues(file: SignalFile, signal: Signal): Fill {
  const { bytes, coding, signals, offset, width } = file;
  const { perFrame } = signal;
  const [perGroup, groupSize] = [coding.needs.length, Math.max(...coding.needs)];
  const unused = 32 - coding.bits;
  const before = samplesPerFrame(signals.slice(0, signals.indexOf(signal)));
  const placeOf = (index: number) =>
    Math.floor(index / perFrame) * width + before + (index % perFrame);
  return async (start, into) => {
    const first = Math.floor(placeOf(start) / perGroup);
    const end = Math.floor(placeOf(start + into.length - 1) / perGroup) + 1;
    const limit = Math.min(offset + end * groupSize, bytes.size);
    const data = await bytes.read(offset + first * groupSize, limit);
    let [place, turn] = [placeOf(start) - first * perGroup, start % perFrame];
    for (let i = 0; i < into.length; i++) {
      const group = (place / perGroup) | 0;
      into[i] = (coding.get(data, group * groupSize, place - group * perGroup) << unused) >> unused;
      turn = turn + 1 < perFrame ? turn + 1 : 0;
      place += turn === 0 ? width - perFrame + 1 : 1;
    }
  };
}

const CHECKPOINT = 1 << 16;

/** Format 8 stores differences. The level is remembered at checkpoints, so reads stay linear. */
function summed(differences: Channel, initial: number): Fill {
  const levels = [initial];
  const total = async (start: number, end: number) =>
    (await differences.read(start, end)).reduce((sum, step) => sum + step, 0);
  return async (start, into) => {
    const last = Math.floor(start / CHECKPOINT);
    for (let i = levels.length - 1; i < last; i++) {
      levels[i + 1] = levels[i] + (await total(i * CHECKPOINT, (i + 1) * CHECKPOINT));
    }
    let level = levels[last] + (await total(last * CHECKPOINT, start));
    into.set((await differences.read(start, start + into.length)).map((step) => (level += step)));
  };
}

function signalChannel(file: SignalFile, signal: Signal, frames: number, rate: number): Channel {
  const { name, perFrame, gain, baseline } = signal;
  const [stored, width] = [file.frames * perFrame, file.width / perFrame];
  const raw = storedValues(file, signal);
  const isSummed = signal.format === '8';
  const digital = isSummed
    ? summed(createChannel({ name, length: stored }, raw, width), signal.initial)
    : raw;
  const invalid = isSummed ? NaN : -(2 ** (file.coding.bits - 1));
  const fill: Fill = async (start, into) => {
    const first = start + signal.skew * perFrame;
    // A skewed signal runs out before the record does.
    const present = into.fill(NaN).subarray(0, Math.max(0, stored - first));
    if (present.length > 0) await digital(first, present);
    for (let i = 0; i < present.length; i++) {
      present[i] = present[i] === invalid ? NaN : (present[i] - baseline) / gain;
    }
  };
  return createChannel({ name, length: frames * perFrame, rate: rate * perFrame }, fill, width);
}

/** PhysioNet's records, in physical units. Each signal keeps its own rate. */
export const wfdb: Format = {
  name: 'wfdb',
  extensions: ['.hea'],
  async read(header) {
    const { rate, frames: stated, signals } = await readWfdbHeader(header);
    const files = new Map<string, SignalFile>();
    for (const name of new Set(signals.map(({ file }) => file))) {
      const file = await openSignalFile(
        header,
        signals.filter(({ file }) => file === name),
      );
      if (file.frames < stated) {
        const cause = `it is cut short: ${header.name} promises ${stated} samples a signal`;
        throw refusal(file.bytes, `${cause}, and it holds ${file.frames}`);
      }
      files.set(name, file);
    }
    const frames = stated || Math.min(...[...files.values()].map((file) => file.frames));
    const channels = signals.map((signal) =>
      signalChannel(files.get(signal.file)!, signal, frames, rate),
    );
    return { columns: channels.map(valuesColumn) };
  },
};
