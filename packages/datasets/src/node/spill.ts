import { closeSync, openSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '@tswarp/core';
import { MemoryScratch } from '../scratch.js';
import { readFully, writeFully } from './descriptors.js';

const MOST_IN_MEMORY = 48 << 20;

export const temporaryName = () => `.tswarp-${crypto.randomUUID()}.tmp`;

/** A file with no name, which the system removes however the process ends. */
export function openUnlinked(folder = tmpdir()): number {
  const path = join(folder, temporaryName());
  const descriptor = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return descriptor;
}

/** Starts in memory, and moves to a temporary file when it grows large. */
export class SpillingScratch extends MemoryScratch {
  #descriptor?: number;
  #isClosed = false;

  override append(bytes: Uint8Array): void {
    super.append(bytes);
    if (this.size <= MOST_IN_MEMORY) return;
    this.#descriptor ??= openUnlinked();
    for (const piece of this.pieces.splice(0))
      writeFully(this.#descriptor, piece.start, piece.bytes);
  }

  override copy(start: number, into: Uint8Array): void {
    if (this.#isClosed) throw new InputError('the file has been closed');
    if (this.#descriptor === undefined) super.copy(start, into);
    else readFully(this.#descriptor, start, into);
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
    this.#isClosed = true;
    this.pieces = [];
  }
}
