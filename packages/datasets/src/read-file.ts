import { type Bytes, toBytes } from './bytes.js';
import type { Collection, CollectionOptions } from './collections/collection.js';
import { hasArchiveName } from './collections/labels.js';
import { readCollection, splitOptions } from './collections/read-collection.js';
import type { Dataset } from './dataset.js';
import { readNpyHeader } from './formats/npy.js';
import { identify, readAs } from './read.js';

export type Opened =
  ({ readonly kind: 'recording' } & Dataset) | ({ readonly kind: 'collection' } & Collection);

/**
 * Reads a file as what it is. A .ts, .arff, UCR or 3-D .npy file is a collection, and `labels`
 * makes any file one. A recording has all its columns: `chooseStream` picks among them.
 */
export async function readAny(file: Bytes, options: CollectionOptions = {}): Promise<Opened> {
  const { reading } = splitOptions(options);
  const { bytes, format } = await identify(file, reading);
  const axes =
    format.name === 'npy' ? (await readNpyHeader(bytes)).shape.filter((size) => size > 1) : [];
  const isCollection =
    options.labels !== undefined ||
    axes.length > 2 ||
    ['ts', 'arff'].includes(format.name) ||
    (format.name === 'text' && hasArchiveName(bytes));
  return isCollection
    ? { kind: 'collection', ...(await readCollection(bytes, options)) }
    : { kind: 'recording', ...(await readAs(bytes, format, reading)) };
}

export interface FileOptions extends CollectionOptions {
  /** The files that came with it, by name, such as the .dat of a WFDB header. */
  readonly siblings?: Readonly<Record<string, Uint8Array | Blob>>;
}

/** `readAny` for a browser's `File`, or bytes in memory. */
export function readFile(name: string, content: Uint8Array | Blob, options: FileOptions = {}) {
  const { siblings, ...rest } = options;
  return readAny(toBytes(name, content, siblings), rest);
}
