// Index files on disk. Node only.
import * as fs from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import * as zlib from 'node:zlib';
import { InputError } from '@tswarp/core';
import { loadIndex, type SeriesIndex } from './series-index.js';

const PATH_FAULTS = ['ENOENT', 'ENOTDIR', 'EISDIR', 'EACCES', 'EPERM', 'EROFS', 'ELOOP'];

function explained(path: string, error: unknown): unknown {
  const [code, text] = getSystemErrorMap().get((error as NodeJS.ErrnoException)?.errno ?? 0) ?? [];
  return PATH_FAULTS.includes(code ?? '') ? new InputError(`${path}: ${text}`) : error;
}

/** Answers from the file without loading it. It stays open until the index is closed. */
export function openIndex(path: string): SeriesIndex {
  let descriptor: number | undefined;
  function close(): void {
    if (descriptor !== undefined) fs.closeSync(descriptor);
    descriptor = undefined;
  }
  function read(position: number, into: Uint8Array): void {
    if (descriptor === undefined) throw new InputError(`${path}: the index has been closed`);
    for (let done = 0, count; done < into.length; done += count) {
      count = fs.readSync(descriptor, into, done, into.length - done, position + done);
      if (count === 0) throw new InputError(`${path}: the index was truncated while it was open`);
    }
  }
  try {
    descriptor = fs.openSync(path, 'r');
    return loadIndex({
      name: path,
      size: fs.fstatSync(descriptor).size,
      read,
      close,
      crc32: zlib.crc32,
    });
  } catch (error) {
    close();
    throw explained(path, error);
  }
}
