import { InputError } from '@tswarp/core';

/** A file, wherever it lies. */
export interface Bytes {
  /** Messages show it, and its extension tells the format. */
  readonly name: string;
  readonly size: number;
  /** What messages call a line, if not that. */
  readonly lineWord?: string;
  /** The bytes of `[start, end)`, which lies within the file. The caller does not change them. */
  read(start: number, end: number): Promise<Uint8Array>;
  /** Another file of the same folder, for formats that come in several. */
  sibling?(name: string): Promise<Bytes>;
}

/** Wraps bytes in memory, or a browser's `File`. `siblings` are the files that came with it. */
export function toBytes(
  name: string,
  content: Uint8Array | Blob,
  siblings: Readonly<Record<string, Uint8Array | Blob>> = {},
): Bytes {
  return {
    name,
    size: content instanceof Blob ? content.size : content.length,
    read: async (start, end) =>
      content instanceof Blob
        ? new Uint8Array(await content.slice(start, end).arrayBuffer())
        : content.subarray(start, end),
    sibling: async (other) => {
      if (Object.hasOwn(siblings, other)) return toBytes(other, siblings[other], siblings);
      throw refusal({ name }, `it needs the file ${other} as well`);
    },
  };
}

export const readHead = (bytes: Bytes, size: number) => bytes.read(0, Math.min(size, bytes.size));

export const viewOf = (bytes: Uint8Array) =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView) =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** One character for each of a few bytes. */
export const asciiOf = (bytes: Uint8Array) => String.fromCharCode(...bytes);

/** In lower case, with its dot; empty if there is none. */
export const extensionOf = (name: string) => /\.[^./\\]+$/.exec(name)?.[0].toLowerCase() ?? '';

type Named = Pick<Bytes, 'name' | 'lineWord'>;

/** A remark on a file, or on one of its lines, counted from 1. */
export const about = (file: Named, remark: string, line?: number) =>
  `${file.name}${line === undefined ? '' : `, ${file.lineWord ?? 'line'} ${line}`}: ${remark}`;

export const refusal = (file: Named, cause: string, line?: number) =>
  new InputError(about(file, cause, line));
