import { InputError } from '@tswarp/core';
import { refusal, toBytes } from './bytes.js';
import type { Channel, Dataset, ReadOptions } from './dataset.js';
import { text as textFormat } from './formats/text.js';
import { readAs } from './read.js';
import { MemoryScratch } from './scratch.js';
import { createSplitter, isComment, isEmpty } from './text/cells.js';
import { findLayout } from './text/layout.js';
import { LONGEST_LINE, splitLines } from './text/lines.js';
import { RowStore } from './text/store.js';
import { Table } from './text/table.js';

/** The layout is judged from at most this many lines, whatever they hold. */
const LONGEST_HEAD = 1000;

export interface FollowOptions extends ReadOptions {
  /** The layout is judged from this many rows, and nothing is given before they have come. */
  readonly firstRows: number;
  /** Picks the channels, given those first rows as a file. */
  choose(head: Dataset): Promise<readonly Channel[]>;
}

export interface Rows {
  readonly channels: number[][];
  /** As the text spells them, if it has any. */
  readonly times: string[];
}

const noRows = (columns: readonly number[]): Rows => ({
  channels: columns.map(() => []),
  times: [],
});

/** Holds only the rows since they were last taken. */
class LatestRows extends RowStore {
  readonly #columns: readonly number[];
  readonly #cells: number[] = [];
  readonly #missing?: number;
  #rows: Rows;

  constructor(columns: readonly number[], missing?: number) {
    super(new MemoryScratch(), 1);
    this.#columns = columns;
    this.#missing = missing;
    this.#rows = noRows(columns);
  }

  override set(column: number, value: number): void {
    this.#cells[column] = value === this.#missing ? NaN : value;
  }

  override endRow(label?: string): void {
    this.#columns.forEach((column, c) => this.#rows.channels[c].push(this.#cells[column]));
    if (label !== undefined) this.#rows.times.push(label);
  }

  take(): Rows {
    const rows = this.#rows;
    this.#rows = noRows(this.#columns);
    return rows;
  }
}

/** The lines that each chunk completes. */
async function* completeLines(name: string, chunks: AsyncIterable<Uint8Array>) {
  const decoder = new TextDecoder();
  let [rest, isAfterReturn] = ['', false];
  for await (const chunk of chunks) {
    const arrived = decoder.decode(chunk, { stream: true });
    const lines = splitLines(rest + (isAfterReturn ? arrived.replace(/^\r?\n/, '') : arrived));
    isAfterReturn = arrived.endsWith('\r');
    rest = lines.pop()!;
    if (rest.length > LONGEST_LINE) {
      throw refusal({ name }, `it has a line of over ${LONGEST_LINE} characters`);
    }
    yield lines;
  }
  if (rest) yield [rest];
}

async function createParser(name: string, head: readonly string[], options: FollowOptions) {
  const bytes = toBytes(name, new TextEncoder().encode(`${head.join('\n')}\n`));
  const dataset = await readAs(bytes, textFormat, { ...options, keepOrder: true });
  const columns = (await options.choose(dataset)).map((chosen) =>
    dataset.columns.findIndex(({ channel }) => channel === chosen),
  );
  const layout = await findLayout(bytes, options);
  if (columns.some((column) => column < 0 || column >= layout.width)) {
    throw refusal(bytes, 'a live stream needs a column for each channel');
  }
  const rows = new LatestRows(columns, options.missing);
  const isFlat = options.flat === true || layout.isOneLine;
  const table = new Table(
    bytes,
    isFlat ? { ...layout, least: 1 } : layout,
    new MemoryScratch(),
    rows,
  );
  const split = createSplitter(layout.separator);
  let line = 0;
  function parse(text: string): void {
    line++;
    if (!isFlat) table.addLine(text, line);
    else if (line > layout.skip && !isComment(text))
      for (const cell of split(text) ?? [text]) if (!isEmpty(cell)) table.addRow([cell], line);
    for (const column of columns)
      if (table.readers[column].fault) throw table.readers[column].fault;
  }
  return function* (lines: readonly string[]): Generator<Rows> {
    try {
      lines.forEach(parse);
    } finally {
      // The rows before a faulty line are still good.
      yield rows.take();
    }
  };
}

/** The rows of a UTF-8 table that is still being written, in its own order, as its lines arrive. */
export async function* followText(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
  options: FollowOptions,
): AsyncGenerator<Rows> {
  let parse: Awaited<ReturnType<typeof createParser>> | undefined;
  const head: string[] = [];
  let headRows = 0;
  for await (const lines of completeLines(name, chunks)) {
    let next = 0;
    for (; !parse && next < lines.length; next++) {
      head.push(lines[next]);
      headRows += Number(/\d/.test(lines[next]) && !isComment(lines[next]));
      if (headRows < options.firstRows && head.length < LONGEST_HEAD) continue;
      parse = await createParser(name, head, options);
      yield* parse(head);
    }
    if (parse) yield* parse(lines.slice(next));
  }
  if (parse) return;
  if (head.every(isEmpty)) throw new InputError(`${name}: it is empty`);
  yield* (await createParser(name, head, options))(head);
}
