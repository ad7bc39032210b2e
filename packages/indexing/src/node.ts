// Index files on disk. Node only.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError, refuseUnknownOptions } from '@tswarp/core';
import type { Watching } from '@tswarp/search/nearest-engine';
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
    return loadIndex({ name: path, size: fs.fstatSync(descriptor).size, read, close });
  } catch (error) {
    close();
    throw explained(path, error);
  }
}

/** Writes beside `path` and then renames, so that it holds the old index or the whole new one. */
export async function saveIndex(index: SeriesIndex, path: string, options: Watching = {}) {
  refuseUnknownOptions(options, ['signal', 'onProgress'], 'saveIndex');
  const target = fs.existsSync(path) ? fs.realpathSync(path) : path;
  const old = fs.existsSync(target) ? fs.statSync(target) : undefined;
  if (old && !old.isFile()) throw new InputError(`${path}: it is not a plain file`);
  const temporary = join(dirname(target), `.tswarp-${randomUUID()}.tmp`);
  const file = await open(temporary, 'wx', old?.mode).catch((error: unknown) => {
    throw explained(path, error);
  });
  try {
    await index.write((_, bytes) => fs.writeFileSync(file.fd, bytes), options);
    await file.sync();
    await file.close();
    await rename(temporary, target);
  } finally {
    await file.close();
    await rm(temporary, { force: true });
  }
}
