// Samples that lie in a file as they would in a typed array. The thread that needs them reads them.
import { InputError, type Recording } from '@tswarp/core';
import type { Files } from '@tswarp/workers';
import { channelsIn } from './carrier.js';

/** By NumPy's codes. */
const ARRAYS = {
  f4: Float32Array,
  f8: Float64Array,
  i1: Int8Array,
  u1: Uint8Array,
  i2: Int16Array,
  u2: Uint16Array,
  i4: Int32Array,
  u4: Uint32Array,
};

/** Small enough to stay in the cache from the read to the conversion. */
const PIECE_BYTES = 2 ** 17;

/** Plain data. */
export interface Span {
  name: string;
  descriptor: number;
  inode: number;
  type: keyof typeof ARRAYS;
  /** Of the first sample, in bytes. */
  position: number;
  /** From one sample to the next, in numbers. */
  stride: number;
  count: number;
}

/** `locate` belongs to the `read` function, so that a recording which wraps that does not inherit it. */
export function locate(recording: Recording, start: number, end: number): Span | undefined {
  const { read } = recording as { read: { locate?(start: number, end: number): Span } };
  const span = read.locate?.(start, end);
  return span && span.type in ARRAYS ? span : undefined;
}

let piece: ArrayBuffer | undefined;

function readBytes(files: Files, span: Span, position: number, into: Uint8Array): void {
  for (let done = 0, count; done < into.length; done += count) {
    count = files.readSync(span.descriptor, into, done, into.length - done, position + done);
    if (count === 0) throw new InputError(`${span.name}: it shrank while it was read`);
  }
}

function readSpan(files: Files, span: Span, into: Float64Array): void {
  const { type, position, stride, count } = span;
  if (type === 'f8' && stride === 1)
    return readBytes(
      files,
      span,
      position,
      new Uint8Array(into.buffer, into.byteOffset, 8 * count),
    );
  const size = ARRAYS[type].BYTES_PER_ELEMENT;
  const step = Math.ceil(PIECE_BYTES / size / stride);
  piece ??= new ArrayBuffer(PIECE_BYTES);
  for (let done = 0; done < count; done += step) {
    const numbers = new ARRAYS[type](piece, 0, (Math.min(step, count - done) - 1) * stride + 1);
    const bytes = new Uint8Array(piece, 0, numbers.byteLength);
    readBytes(files, span, position + done * stride * size, bytes);
    if (stride === 1) into.set(numbers, done);
    else for (let i = 0, k = done; i < numbers.length; i += stride) into[k++] = numbers[i];
  }
}

/** Once it is closed, its descriptor may be another file's. */
function checkIsOpen(files: Files, { name, descriptor, inode }: Span): void {
  try {
    if (files.fstatSync(descriptor).ino === inode) return;
  } catch (error) {
    if ((error as { code?: string }).code !== 'EBADF') throw error;
  }
  throw new InputError(`${name}: it has been closed`);
}

export function readSpans(files: Files, spans: readonly Span[], spare?: ArrayBuffer) {
  const filled = channelsIn(spare, spans.length, spans[0].count);
  spans.forEach((span, c) => {
    try {
      readSpan(files, span, filled.samples[c]);
    } finally {
      checkIsOpen(files, span);
    }
  });
  return filled;
}
