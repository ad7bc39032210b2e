// For formats that a library parses.
import { InputError } from '@tswarp/core';
import { type Bytes, refusal } from '../bytes.js';

const MEBIBYTE = 1 << 20;

export function checkSize(
  bytes: Bytes,
  size: number,
  mebibytes: number,
  what: string,
  fix: string,
) {
  if (size <= mebibytes * MEBIBYTE) return;
  throw refusal(bytes, `${what} is limited to ${mebibytes} MiB; ${fix}`);
}

/** Runs a library's parser, whose failures are the file's. */
export async function parsing<T>(
  bytes: Bytes,
  format: string,
  parse: () => T | Promise<T>,
): Promise<T> {
  try {
    return await parse();
  } catch (error) {
    if (error instanceof InputError || (error as NodeJS.ErrnoException).syscall) throw error;
    // A web stream wraps zlib's error in one without a message.
    const inner = (error as Error).cause ?? error;
    const cause = (inner instanceof Error ? inner.message : String(inner)).slice(0, 120);
    throw refusal(
      bytes,
      `it is damaged, cut short or not ${format} (${cause.replace(/\s+/g, ' ')})`,
    );
  }
}
