// The layout of an index file, which docs/index-format.md describes: parts of float64 values.
import type { Normalization } from '@tswarp/core';
import CRC32 from 'crc-32';
import type { Layout } from '../tree.js';

/** Its high bit and line end show if a transfer has treated the file as text. */
export const SIGNATURE = Uint8Array.of(0x89, 0x54, 0x53, 0x49, 0x44, 0x58, 0x0d, 0x0a);
export const VERSION = 1;
/** The signature, and the version as a float64. */
export const PREAMBLE_BYTES = 16;
export const HEADER = [
  'fileBytes',
  'series',
  'segments',
  'normalize',
  'trees',
  'directoryValues',
] as const;

export type Header = Record<(typeof HEADER)[number], number>;

export const MOST_SEGMENTS = 256;
/** A header holds the place in this list. */
export const NORMALIZATIONS: readonly Normalization[] = ['none', 'z', 'offset'];
/** The levels of branches in a tree. */
export const DEEPEST = 64;

/** A part ends with its checksum. */
export const partBytes = (values: number): number => 8 * (values + 1);

export const DIRECTORY_POSITION = PREAMBLE_BYTES + partBytes(HEADER.length);

export const pageValues = (count: number, { size }: Layout): number => count * (1 + size);

/** A leaf is its page, then each of its series. */
export const leafBytes = (count: number, layout: Layout): number =>
  partBytes(pageValues(count, layout)) + count * partBytes(layout.length);

export const bytesOf = ({ buffer, byteOffset, byteLength }: Float64Array): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** Adding the position also catches a whole part that has strayed from its place. */
export const checksum = (
  values: Float64Array,
  position: number,
  crc32: (bytes: Uint8Array) => number = CRC32.buf,
): number => (crc32(bytesOf(values)) >>> 0) + position;
