// Which files a worker may read, and whether they are the client's.
import { createHash } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { InputError } from '@tswarp/core';
import { type Gate, onPath } from '@tswarp/datasets/node';
import type { Fingerprint } from './wire.js';

const HASHED_WHOLE = 2 ** 26;
const BLOCK = 2 ** 16;
/** Of a larger file, this many blocks are hashed, and the time of its last change. */
const PROBES = 64;

function checkIsPlain(path: string, real = path): void {
  if (path !== '-' && onPath(path, () => statSync(real)).isFile()) return;
  const name = path === '-' ? 'standard input' : path;
  throw new InputError(`${name}: a cluster reads only plain files, on storage that all share`);
}

/** Absolute, by the folder's real name. The file keeps its own, which tells its format. */
function sharedPath(path: string): string {
  checkIsPlain(path);
  return join(realpathSync.native(dirname(path)), basename(path));
}

function measure(path: string, real = path): Omit<Fingerprint, 'path'> {
  const descriptor = onPath(path, () => openSync(real, 'r'));
  try {
    const { size, mtimeMs } = fstatSync(descriptor);
    const isWhole = size <= HASHED_WHOLE;
    const hash = createHash('sha256').update(isWhole ? '' : String(Math.floor(mtimeMs)));
    const block = Buffer.alloc(BLOCK);
    const step = isWhole ? BLOCK : (size - BLOCK) / (PROBES - 1);
    for (let k = 0; k < (isWhole ? size / BLOCK : PROBES); k++)
      hash.update(block.subarray(0, readSync(descriptor, block, 0, BLOCK, Math.round(k * step))));
    return { size, digest: hash.digest('hex') };
  } finally {
    closeSync(descriptor);
  }
}

export const fingerprintOf = (path: string): Fingerprint => ({
  path: sharedPath(path),
  ...measure(path),
});

export const differs = (path: string) =>
  new InputError(`${path}: the worker's file differs from the one that the client read`);

export function checkFingerprint({ path, size, digest }: Fingerprint, gate: Gate): void {
  const own = measure(path, gate(path));
  if (own.size !== size || own.digest !== digest) throw differs(path);
}

/** Changes whenever the file does, and costs no reading. */
export function stampOf(path: string, gate: Gate): string {
  const { dev, ino, size, mtimeNs, ctimeNs } = statSync(gate(path), { bigint: true });
  return [dev, ino, size, mtimeNs, ctimeNs].join();
}

export function realFolder(root: string): string {
  const real = onPath(root, () => realpathSync.native(root));
  if (statSync(real).isDirectory()) return real;
  throw new InputError(`${root}: the root must be a folder`);
}

/** Admits plain files below a real folder. Of other paths it does not tell whether they exist. */
export function gateBelow(root: string): Gate {
  const check = (name: string, path: string) => {
    const way = relative(root, path);
    if (isAbsolute(path) && way.split(sep)[0] !== '..' && !isAbsolute(way)) return path;
    throw new InputError(`${name}: it lies outside the root of the worker, ${root}`);
  };
  return (path) => {
    check(path, path);
    const real = check(
      path,
      onPath(path, () => realpathSync.native(path)),
    );
    checkIsPlain(path, real);
    return real;
  };
}
