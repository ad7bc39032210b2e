import { readSync, writeSync } from 'node:fs';
import { refusal } from '../bytes.js';

const CAUSES: Readonly<Record<string, string | undefined>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the file system is read-only',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
};

/** Runs a file operation. A failure that the user's path caused becomes an `InputError`. */
export function onPath<T>(name: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? refusal({ name }, cause) : error;
  }
}

/** False if the file ends first. */
export function readFully(descriptor: number, position: number, into: Uint8Array): boolean {
  for (let done = 0; done < into.length;) {
    const count = readSync(descriptor, into, done, into.length - done, position + done);
    if (count === 0) return false;
    done += count;
  }
  return true;
}

export function writeFully(descriptor: number, position: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) {
    done += writeSync(descriptor, bytes, done, bytes.length - done, position + done);
  }
}
