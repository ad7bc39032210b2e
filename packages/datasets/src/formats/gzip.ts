import { unpacked } from '#gunzip';
import { type Bytes, refusal } from '../bytes.js';
import type { ReadOptions } from '../dataset.js';
import { MemoryScratch } from '../scratch.js';
import { createTurns } from '../text/lines.js';
import { parsing } from './foreign.js';

const CHUNK = 1 << 14;
/** Up to this size any ratio passes: a constant signal packs a thousandfold. */
const ALWAYS_ALLOWED = 128 << 20;
const HIGHEST_RATIO = 200;

/** The file within, kept in the scratch space. It goes by its own name, `.gz` and all. */
export async function gunzip(bytes: Bytes, options: ReadOptions): Promise<Bytes> {
  const { scratch = new MemoryScratch(), signal, onProgress } = options;
  const [offset, turn] = [scratch.size, createTurns(signal)];
  let taken = 0;
  const packed = new ReadableStream<BufferSource>({
    async pull(controller) {
      if (taken === bytes.size) return controller.close();
      const start = taken;
      taken = Math.min(bytes.size, start + CHUNK);
      controller.enqueue(new Uint8Array(await bytes.read(start, taken)));
    },
  });
  const reader = unpacked(packed, bytes.size).getReader();
  try {
    for (;;) {
      const { value } = await parsing(bytes, 'gzip', () => reader.read());
      if (!value) break;
      scratch.append(value);
      if (scratch.size - offset > Math.max(ALWAYS_ALLOWED, HIGHEST_RATIO * bytes.size)) {
        const cause = `it unpacks to over ${ALWAYS_ALLOWED >> 20} MiB and ${HIGHEST_RATIO} times its size`;
        throw refusal(bytes, `${cause}; if that is meant, unpack it first`);
      }
      onProgress?.(taken / bytes.size);
      await turn();
    }
  } finally {
    // A stream that has failed refuses this too, with the error that is already on its way.
    await reader.cancel().catch(() => {});
  }
  async function read(start: number, end: number) {
    const part = new Uint8Array(end - start);
    scratch.copy(offset + start, part);
    return part;
  }
  return { ...bytes, size: scratch.size - offset, read };
}
