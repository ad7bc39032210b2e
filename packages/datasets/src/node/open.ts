import { closeSync, createReadStream, existsSync, fstatSync, openSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Bytes, extensionOf, refusal } from '../bytes.js';
import type { Collection, CollectionOptions } from '../collections/collection.js';
import { readCollection } from '../collections/read-collection.js';
import type { Dataset, ReadOptions } from '../dataset.js';
import { readAny } from '../read-file.js';
import { readDataset } from '../read.js';
import { onPath, readFully } from './descriptors.js';
import { offerInPlace, type PlainFile } from './in-place.js';
import { SpillingScratch } from './spill.js';

export interface DatasetFile extends Dataset {
  /** Every file that it is read from; `-` is standard input. */
  readonly paths: readonly string[];
  close(): void;
}

export interface CollectionFile extends Collection {
  readonly paths: readonly string[];
}

/** Is asked before each file is opened, those that a header names too. It throws, or gives the path to open. */
export type Gate = (path: string) => string;

/** The files and scratch space behind one dataset. */
class Resources {
  readonly paths: string[] = [];
  #closers: (() => void)[] = [];
  #isClosed = false;
  readonly #gate: Gate;

  constructor(gate: Gate = (path) => path) {
    this.#gate = gate;
  }

  scratch(): SpillingScratch {
    const scratch = new SpillingScratch();
    this.#closers.push(() => scratch.close());
    return scratch;
  }

  async open(path: string, signal?: AbortSignal): Promise<PlainFile> {
    const real = this.#gate(path);
    this.paths.push(path);
    if (path === '-') return this.#spool('standard input', process.stdin, signal);
    const status = onPath(path, () => statSync(real));
    if (status.isDirectory()) throw refusal({ name: path }, 'it is a folder, not a file');
    if (!status.isFile()) return this.#spool(path, createReadStream(real), signal);
    const descriptor = onPath(path, () => openSync(real, 'r'));
    this.#closers.push(() => closeSync(descriptor));
    const { size, ino: inode } = fstatSync(descriptor);
    const bytes = this.#bytes(path, size, (start, into) => {
      if (!readFully(descriptor, start, into)) throw refusal(bytes, 'it shrank while it was read');
    });
    return {
      ...bytes,
      sibling: (name) => this.#openSibling(join(dirname(path), name)),
      handle: () => {
        this.#checkIsOpen(path);
        return { descriptor, inode };
      },
    };
  }

  /** By now its descriptor may belong to another file. */
  #checkIsOpen(name: string): void {
    if (this.#isClosed) throw refusal({ name }, 'it has been closed');
  }

  /** A header must not be able to make us wait on a pipe. */
  async #openSibling(path: string): Promise<Bytes> {
    if (path !== '-' && onPath(path, () => statSync(this.#gate(path))).isFile())
      return this.open(path);
    throw refusal({ name: path }, 'it is not a plain file');
  }

  /** A pipe can be read only once, and readers seek. */
  async #spool(name: string, pipe: AsyncIterable<Uint8Array>, signal?: AbortSignal) {
    const scratch = this.scratch();
    for await (const chunk of pipe) {
      signal?.throwIfAborted();
      scratch.append(chunk);
    }
    return this.#bytes(name, scratch.size, (start, into) => scratch.copy(start, into));
  }

  #bytes(name: string, size: number, copy: (start: number, into: Uint8Array) => void): Bytes {
    const read = async (start: number, end: number) => {
      this.#checkIsOpen(name);
      const bytes = new Uint8Array(end - start);
      copy(start, bytes);
      return bytes;
    };
    return { name, size, read };
  }

  close(): void {
    this.#isClosed = true;
    for (const close of this.#closers.splice(0)) close();
  }
}

/** A WFDB record also goes by its bare name, or by that of its signal file. */
export function headerOr(path: string): string {
  const isSignalFile = extensionOf(path) === '.dat';
  if (path === '-' || (!isSignalFile && existsSync(path))) return path;
  const header = `${isSignalFile ? path.slice(0, -4) : path}.hea`;
  return existsSync(header) ? header : path;
}

async function openWith<Options extends ReadOptions, Result>(
  read: (bytes: PlainFile, options: Options) => Promise<Result>,
  path: string,
  options: Options,
  gate?: Gate,
) {
  const resources = new Resources(gate);
  try {
    const bytes = await resources.open(headerOr(path), options.signal);
    const result = await read(bytes, { scratch: resources.scratch(), ...options });
    return { ...result, paths: resources.paths, close: () => resources.close() };
  } catch (error) {
    resources.close();
    throw error;
  }
}

async function readRecording(file: PlainFile, options: ReadOptions): Promise<Dataset> {
  const dataset = await readDataset(file, options);
  if (options.missing === undefined) await offerInPlace(file, dataset);
  return dataset;
}

/** Opens a file, a pipe, or standard input if `path` is `-`. Close it when you have read it. */
export const openDataset = (
  path: string,
  options: ReadOptions = {},
  gate?: Gate,
): Promise<DatasetFile> => openWith(readRecording, path, options, gate);

/** Opens a recording or a collection, as `readFile` does. Close it when you have read it. */
export const openAny = (path: string, options: CollectionOptions = {}) =>
  openWith(readAny, path, options);

/** Reads a collection into memory, and closes the file. */
export async function openCollection(
  path: string,
  options: CollectionOptions = {},
  gate?: Gate,
): Promise<CollectionFile> {
  const { close, ...collection } = await openWith(readCollection, path, options, gate);
  close();
  return collection;
}
