import { closeSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import {
  InputError,
  type Recording,
  refuseUnknownOptions,
  type Series,
  toRecording,
} from '@tswarp/core';
import { bytesOf } from '../bytes.js';
import { type Encoder, encoderFor, type Shape } from '../encoders.js';
import { readFully, writeFully } from './descriptors.js';
import { openUnlinked } from './spill.js';
import { type OutputOptions, writeAtomically } from './write-atomically.js';

/** Takes the values from index `start` on. Each index is written once, in any order. */
export type WriteBlock = (start: number, values: Float64Array) => Promise<void>;

export interface WriteOptions extends OutputOptions {
  readonly shape: Shape;
}

type Put = (position: number, bytes: Uint8Array) => void;

interface Sink {
  write(start: number, values: Float64Array): void;
  close?(): void;
}

const BLOCK = 1 << 16;

const positionalSink = (encoder: Encoder, size: number, put: Put): Sink => ({
  write: (start, values) =>
    put(encoder.header.length + start * size, encoder.encode(start, values)),
});

/** Text must be written in order: a block that comes early waits in a temporary file. */
function orderedSink(encoder: Encoder, put: Put): Sink {
  const waiting = new Map<number, number>();
  let descriptor: number | undefined;
  let [next, position] = [0, encoder.header.length];
  function append(values: Float64Array): void {
    const bytes = encoder.encode(next, values);
    put(position, bytes);
    position += bytes.length;
    next += values.length;
  }
  return {
    write(start, values) {
      if (start !== next) {
        writeFully((descriptor ??= openUnlinked()), 8 * start, bytesOf(values));
        waiting.set(start, values.length);
        return;
      }
      append(values);
      while (waiting.has(next)) {
        const early = new Float64Array(waiting.get(next)!);
        waiting.delete(next);
        readFully(descriptor!, 8 * next, bytesOf(early));
        append(early);
      }
    },
    close() {
      if (descriptor !== undefined) closeSync(descriptor);
    },
  };
}

/** Refuses a path that names no format, for a caller who learns the shape only after long work. */
export const checkOutputFormat = (path: string): void => void encoderFor(path, [1]);

/** Writes a series or a matrix in the format that `path` names, from blocks, atomically. */
export async function writeBlocks<T>(
  path: string,
  produce: (write: WriteBlock) => Promise<T>,
  options: WriteOptions,
): Promise<T> {
  refuseUnknownOptions(options, ['shape', 'inputs', 'signal'], 'a writer');
  const [rows, columns = 1] = options.shape;
  const total = rows * columns;
  const encoder = encoderFor(path, options.shape);
  const fill = async (put: Put) => {
    const size = encoder.bytesPerValue;
    const sink = size ? positionalSink(encoder, size, put) : orderedSink(encoder, put);
    let [written, isOpen] = [0, true];
    const write: WriteBlock = async (start, values) => {
      if (start < 0 || start + values.length > total) {
        throw new InputError(`a block at ${start} does not fit in the ${total} values of ${path}`);
      }
      for (let done = 0; done < values.length && isOpen; done += BLOCK) {
        sink.write(start + done, values.subarray(done, done + BLOCK));
        // Lets signals be heard.
        await setImmediate();
      }
      written += values.length;
    };
    try {
      put(0, encoder.header);
      const result = await produce(write);
      if (written === total) return result;
      throw new Error(`${written} of the ${total} values of ${path} were written`);
    } finally {
      isOpen = false;
      sink.close?.();
    }
  };
  return writeAtomically(path, fill, options);
}

export async function writeSeries(
  path: string,
  series: Series | Recording,
  options: OutputOptions = {},
): Promise<void> {
  const recording = toRecording(series, 'series');
  const { length } = recording;
  const produce = async (write: WriteBlock) => {
    for (let start = 0; start < length; start += BLOCK) {
      await write(start, await recording.read(start, Math.min(length, start + BLOCK)));
    }
  };
  await writeBlocks(path, produce, { ...options, shape: [length] });
}
