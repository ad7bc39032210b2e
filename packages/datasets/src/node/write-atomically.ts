import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { refusal } from '../bytes.js';
import { onPath, writeFully } from './descriptors.js';
import { temporaryName } from './spill.js';

export interface OutputOptions {
  /** Paths that must not be overwritten, under any name; `-` is standard input. */
  readonly inputs?: readonly string[];
  /** Aborting removes the temporary file at once, so the process may end straight after. */
  readonly signal?: AbortSignal;
}

/** What lies at `path` now, if it may be replaced. */
function replaceable(path: string, inputs: readonly string[]): fs.BigIntStats | undefined {
  const status = (name: string) => fs.statSync(name, { bigint: true, throwIfNoEntry: false });
  const existing = onPath(path, () => status(path));
  if (!existing) return undefined;
  if (!existing.isFile()) throw refusal({ name: path }, 'it is not a plain file');
  for (const input of inputs) {
    const other = input === '-' ? fs.fstatSync(0, { bigint: true }) : status(input);
    if (other?.dev !== existing.dev || other.ino !== existing.ino) continue;
    throw refusal({ name: path }, 'it is an input, and would be overwritten; choose another name');
  }
  onPath(path, () => fs.accessSync(path, fs.constants.W_OK));
  return existing;
}

/** Writes beside `path` and renames at the end: `path` holds its old bytes or all the new ones. */
export async function writeAtomically<T>(
  path: string,
  produce: (put: (position: number, bytes: Uint8Array) => void) => Promise<T>,
  { inputs = [], signal }: OutputOptions = {},
): Promise<T> {
  signal?.throwIfAborted();
  const existing = replaceable(path, inputs);
  const target = existing ? fs.realpathSync(path) : path;
  const temporary = join(dirname(target), temporaryName());
  const descriptor = onPath(path, () => fs.openSync(temporary, 'wx'));
  const discard = () => fs.rmSync(temporary, { force: true });
  signal?.addEventListener('abort', discard);
  let isOpen = true;
  try {
    if (existing) fs.fchmodSync(descriptor, Number(existing.mode) & 0o777);
    const result = await produce((position, bytes) => {
      signal?.throwIfAborted();
      if (!isOpen) throw new Error(`${path} has been closed`);
      writeFully(descriptor, position, bytes);
    });
    signal?.throwIfAborted();
    fs.fsyncSync(descriptor);
    onPath(path, () => fs.renameSync(temporary, target));
    return result;
  } finally {
    isOpen = false;
    signal?.removeEventListener('abort', discard);
    fs.closeSync(descriptor);
    discard();
  }
}
