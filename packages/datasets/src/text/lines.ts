import { type Bytes, readHead, refusal } from '../bytes.js';
import type { ReadOptions } from '../dataset.js';

const CHUNK = 1 << 16;
export const LONGEST_LINE = 1 << 22;
/** The layout is judged from this many bytes. */
const SAMPLE = 1 << 18;
const MILLISECONDS_A_TURN = 50;

/** Python's csv module writes `\r\r\n` on Windows. */
export const splitLines = (text: string) =>
  text.split(text.includes('\r') ? /\r\r?\n|\r|\n/ : '\n');

/** A byte-order mark names UTF-16; all else is UTF-8. */
export async function decoderFor(bytes: Bytes) {
  const mark = (await readHead(bytes, 2)).join();
  return new TextDecoder(
    mark === '255,254' ? 'utf-16le' : mark === '254,255' ? 'utf-16be' : 'utf-8',
  );
}

/** The first lines. If the sample ends within a line that is far too long for a table, it is cut. */
export async function sampleLines(bytes: Bytes): Promise<string[]> {
  const text = (await decoderFor(bytes)).decode(await readHead(bytes, SAMPLE));
  if (text.includes('\0')) {
    const fix =
      'save text as UTF-8, or as UTF-16 with a byte-order mark, and name raw samples .f32 or .f64';
    throw refusal(bytes, `it holds zero bytes, so it is not UTF-8 text; ${fix}`);
  }
  const lines = splitLines(text);
  if (bytes.size <= SAMPLE) return lines;
  const last = lines.pop()!;
  if (last.length < SAMPLE / 2) return lines;
  return [
    ...lines,
    last.slice(0, Math.max(...[' ', '\t', ',', ';'].map((c) => last.lastIndexOf(c)))),
  ];
}

/** Gives a pause now and then, in which `signal` can be heard. */
export function createTurns(signal?: AbortSignal): () => Promise<void> {
  let last = performance.now();
  return async () => {
    if (signal && performance.now() - last > MILLISECONDS_A_TURN) {
      await new Promise((resolve) => setTimeout(resolve));
      last = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** The text in pieces. `cut` says where a piece may end; the rest goes to the next piece. */
export async function* pieces(
  bytes: Bytes,
  cut: (text: string) => number,
  { signal, onProgress }: ReadOptions,
): AsyncGenerator<string> {
  const decoder = await decoderFor(bytes);
  const turn = createTurns(signal);
  let rest = '';
  for (let start = 0; start < bytes.size; start += CHUNK) {
    await turn();
    const end = Math.min(bytes.size, start + CHUNK);
    const text = rest + decoder.decode(await bytes.read(start, end), { stream: end < bytes.size });
    const length = end < bytes.size ? cut(text) : text.length;
    rest = text.slice(length);
    if (rest.length > LONGEST_LINE) {
      throw refusal(bytes, `it has a line or a cell of over ${LONGEST_LINE} characters`);
    }
    if (length > 0) yield text.slice(0, length);
    onProgress?.(end / bytes.size);
  }
}

/** Just past the last line end. A `\r` near the end may be the start of a longer one. */
export function afterLastLine(text: string): number {
  const feed = text.lastIndexOf('\n');
  return (feed >= 0 ? feed : text.lastIndexOf('\r', text.length - 3)) + 1;
}

/** Every line, many at a time. `first` is the number of the first, counted from 1. */
export async function* lineBatches(bytes: Bytes, options: ReadOptions) {
  let first = 1;
  for await (const piece of pieces(bytes, afterLastLine, options)) {
    const lines = splitLines(piece);
    if (lines.at(-1) === '') lines.pop();
    yield { lines, first };
    first += lines.length;
  }
}

export async function eachLine(
  bytes: Bytes,
  options: ReadOptions,
  visit: (text: string, line: number) => void,
): Promise<void> {
  for await (const { lines, first } of lineBatches(bytes, options)) {
    for (let i = 0; i < lines.length; i++) visit(lines[i], first + i);
  }
}
