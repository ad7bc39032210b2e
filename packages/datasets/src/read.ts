import { checkOption, refuseUnknownOptions } from '@tswarp/core';
import { asciiOf, type Bytes, extensionOf, readHead, refusal } from './bytes.js';
import { withGapsAt } from './channel.js';
import type { Dataset, Format, ReadOptions } from './dataset.js';
import { FORMATS, gzip } from './formats/known.js';
import { f32, f64 } from './formats/raw.js';
import { text } from './formats/text.js';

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
    sheet: ['a name', (value) => typeof value === 'string'],
    scratch: ['a Scratch', (value) => typeof value === 'object'],
    signal: ['an AbortSignal', (value) => value instanceof AbortSignal],
    onProgress: ['a function', (value) => typeof value === 'function'],
  };

export const READ_OPTIONS = Object.keys(OPTIONS);

function checkOptions(options: ReadOptions): void {
  refuseUnknownOptions(options, READ_OPTIONS, 'a reader');
  for (const [name, [expected, accepts]] of Object.entries(OPTIONS)) {
    const value = options[name as keyof ReadOptions];
    checkOption(value === undefined || accepts(value), name, expected, value);
  }
}

async function formatOf(bytes: Bytes, isPacked: boolean): Promise<Format> {
  const extension = extensionOf(bytes.name.replace(/\.gz$/i, ''));
  const named = FORMATS.find(({ extensions }) => extensions.includes(extension));
  // Raw samples may begin with any bytes at all.
  if (!isPacked && (named === f32 || named === f64)) return named;
  const head = asciiOf(await readHead(bytes, 256));
  return FORMATS.find(({ magic }) => magic?.test(head)) ?? named ?? text;
}

/** A file's format, and its bytes with any gzip undone. */
export async function identify(bytes: Bytes, options: ReadOptions) {
  checkOptions(options);
  if (bytes.size === 0) throw refusal(bytes, 'it is empty');
  const format = await formatOf(bytes, extensionOf(bytes.name) === '.gz');
  if (format !== gzip) return { bytes, format };
  const inner = await (await import('./formats/gzip.js')).gunzip(bytes, options);
  if (inner.size === 0) throw refusal(bytes, 'it is empty');
  return { bytes: inner, format: await formatOf(inner, false) };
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
