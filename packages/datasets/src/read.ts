import { describe, InputError, refuseUnknownOptions } from '@tswarp/core';
import { type Bytes, extensionOf, readHead, refusal } from './bytes.js';
import { withGapsAt } from './channel.js';
import type { Dataset, Format, ReadOptions } from './dataset.js';
import { npy } from './formats/npy.js';
import { f32, f64 } from './formats/raw.js';
import { text } from './formats/text.js';
import { collections, unsupported } from './formats/unsupported.js';
import { wfdb } from './formats/wfdb.js';

const FORMATS: readonly Format[] = [npy, f32, f64, wfdb, ...collections, ...unsupported];

const isAmong =
  (...choices: unknown[]) =>
  (value: unknown) =>
    choices.includes(value);

const OPTIONS: Record<keyof ReadOptions, [expected: string, accepts: (value: unknown) => boolean]> =
  {
    missing: ['a number', Number.isFinite],
    separator: [
      'one character that is no part of a number',
      (value) => typeof value === 'string' && /^[^\d.+\-eE"\r\n]$/.test(value),
    ],
    decimal: ['"point" or "comma"', isAmong('point', 'comma')],
    dateOrder: ['"dmy", "mdy" or "ymd"', isAmong('dmy', 'mdy', 'ymd')],
    header: ['true or false', isAmong(true, false)],
    keepOrder: ['true or false', isAmong(true, false)],
    flat: ['true or false', isAmong(true, false)],
    scratch: ['a Scratch', (value) => typeof value === 'object'],
    signal: ['an AbortSignal', (value) => value instanceof AbortSignal],
    onProgress: ['a function', (value) => typeof value === 'function'],
  };

export const READ_OPTIONS = Object.keys(OPTIONS);

function checkOptions(options: ReadOptions): void {
  refuseUnknownOptions(options, READ_OPTIONS, 'a reader');
  for (const [name, [expected, accepts]] of Object.entries(OPTIONS)) {
    const value = options[name as keyof ReadOptions];
    if (value === undefined || accepts(value)) continue;
    throw new InputError(`${name} must be ${expected}, not ${describe(value)}`);
  }
}

async function formatOf(bytes: Bytes): Promise<Format> {
  const extension = extensionOf(bytes.name);
  const named = FORMATS.find(({ extensions }) => extensions.includes(extension));
  // Raw samples may begin with any bytes at all.
  if (named === f32 || named === f64) return named;
  const head = String.fromCharCode(...(await readHead(bytes, 16)));
  return FORMATS.find(({ magic }) => magic?.test(head)) ?? named ?? text;
}

export async function identify(bytes: Bytes, options: ReadOptions) {
  checkOptions(options);
  if (bytes.size === 0) throw refusal(bytes, 'it is empty');
  return { bytes, format: await formatOf(bytes) };
}

/** Opens a file as channels. Text is parsed now; other formats are read as they are asked for. */
export async function readDataset(file: Bytes, options: ReadOptions = {}): Promise<Dataset> {
  const { bytes, format } = await identify(file, options);
  return readAs(bytes, format, options);
}

export async function readAs(bytes: Bytes, format: Format, options: ReadOptions): Promise<Dataset> {
  const contents = await format.read(bytes, options);
  const { missing } = options;
  const columns = contents.columns.map((column) =>
    column.channel && missing !== undefined
      ? { ...column, channel: withGapsAt(column.channel, missing) }
      : column,
  );
  const channels = columns.flatMap(({ role, channel }) =>
    role === 'values' && channel ? [channel] : [],
  );
  if (channels.length > 0 && channels.every(({ length }) => length === 0)) {
    throw refusal(bytes, 'it holds no samples');
  }
  const notes = contents.notes ?? [];
  return { ...contents, name: bytes.name, format: format.name, columns, channels, notes };
}
