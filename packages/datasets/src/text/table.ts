import { about, type Bytes, refusal } from '../bytes.js';
import type { ReadOptions } from '../dataset.js';
import type { Scratch } from '../scratch.js';
import { CellReader } from './cell-reader.js';
import {
  createSplitter,
  filledWidth,
  isComment,
  isEmpty,
  NONE,
  type Splitter,
  SUMMARY,
} from './cells.js';
import type { Layout } from './layout.js';
import { eachLine } from './lines.js';
import { suggestsIndex } from './names.js';
import { RowStore } from './store.js';

const MOST_KEYS = 1000;
const LONGEST_QUOTATION = 100;

export type Cell = string | number;

/** Turns lines into rows. With times, a row's label is its time, and a last column its line. */
export class Table {
  readonly store: RowStore;
  readonly readers: readonly CellReader[];
  readonly notes: string[] = [];
  /** For columns of a few names beside a time: the code that is stored for each name. */
  readonly keys = new Map<number, Map<string, number>>();
  readonly #bytes: Bytes;
  readonly layout: Layout;
  readonly #split: Splitter;
  /** The columns that are read as numbers. */
  readonly #numeric: number[];
  /** Whether the rows carry their own place, so that an empty one stands for no sample. */
  readonly #isPlaced: boolean;
  #line = 0;
  /** Empty rows become gaps only once another row follows. */
  #emptyRows = 0;
  /** Lines that a quoted cell has held open. */
  #open: string[] = [];
  /** A row such as "Total", held back in case it is the last. */
  #summary?: { cells: string[]; line: number };
  #hasSummaryLabels = false;

  constructor(bytes: Bytes, layout: Layout, scratch: Scratch, store?: RowStore) {
    const { width, time, kinds, names } = layout;
    this.#bytes = bytes;
    this.layout = layout;
    this.#split = createSplitter(layout.separator);
    this.store = store ?? new RowStore(scratch, width + (time ? 1 : 0));
    this.readers = kinds.map((_, column) => new CellReader(bytes, layout, column));
    this.#numeric = [...kinds.keys()].filter((column) => kinds[column] !== 'time');
    for (const column of this.#numeric) {
      if (time && kinds[column] === 'text') this.keys.set(column, new Map());
    }
    this.#isPlaced = time !== undefined || (width > 1 && suggestsIndex(names?.[0] ?? ''));
  }

  async read(options: ReadOptions): Promise<this> {
    await eachLine(this.#bytes, options, (text, line) => this.addLine(text, line));
    if (this.#open.length > 0) throw this.#unclosed();
    if (this.#summary) {
      this.notes.push(about(this.#bytes, 'a summary row, left out', this.#summary.line));
    }
    this.store.flush();
    return this;
  }

  addLine(text: string, line: number): void {
    this.#line = line;
    if (line > this.layout.skip) this.#takeLine(text);
  }

  #unclosed() {
    const line = this.#line - this.#open.length + 1;
    return refusal(this.#bytes, 'a quotation mark is never closed', line);
  }

  #takeLine(text: string): void {
    const cells = this.#split(this.#open.length > 0 ? [...this.#open, text].join(' ') : text);
    // Most rows open with a digit or a minus sign, and need no closer look.
    const code = text.charCodeAt(0);
    const isPlain = (code >= 48 && code <= 57) || code === 45;
    if (!isPlain && this.#open.length === 0 && this.#passesOver(text, cells ?? [text])) return;
    if (!cells) {
      if (this.#open.push(text) > LONGEST_QUOTATION) throw this.#unclosed();
      return;
    }
    if (this.#open.length > 0) this.#open = [];
    this.#catchUp();
    this.addRow(cells, this.#line);
  }

  #passesOver(text: string, cells: string[]): boolean {
    const { kinds, least, separator } = this.layout;
    // A label may begin with "#".
    if (isComment(text)) return kinds[0] !== 'text' || cells.length < least;
    const opening = cells.find((cell) => !isEmpty(cell));
    if (opening === undefined) {
      if (separator === NONE || (cells.length > 1 && !this.#isPlaced)) this.#emptyRows++;
      return true;
    }
    if (separator === NONE || !SUMMARY.test(opening) || this.#hasSummaryLabels) return false;
    this.#catchUp();
    this.#summary = { cells, line: this.#line };
    return true;
  }

  /** What seemed to close the table was part of it. */
  #catchUp(): void {
    if (this.#summary) {
      this.addRow(this.#summary.cells, this.#summary.line);
      [this.#summary, this.#hasSummaryLabels] = [undefined, true];
    }
    for (; this.#emptyRows > 0; this.#emptyRows--) {
      for (const column of this.#numeric) this.store.set(column, NaN);
      this.store.endRow();
    }
  }

  addRow(cells: readonly Cell[], line: number): void {
    const { least, width, time } = this.layout;
    if (cells.length < least || (cells.length > width && filledWidth(cells.map(String)) > width)) {
      throw this.#ragged(cells.length, line);
    }
    for (const column of this.#numeric) {
      this.store.set(column, this.readers[column].read(cells[column] ?? '', line));
    }
    if (!time) return this.store.endRow();
    if (this.keys.size > 0) this.#setKeys(cells);
    this.store.set(width, line);
    const label = String(cells[time.columns[0]] ?? '').trim();
    this.store.endRow(
      time.columns.length > 1 ? `${label} ${String(cells[time.columns[1]] ?? '').trim()}` : label,
    );
  }

  #setKeys(cells: readonly Cell[]): void {
    for (const [column, codes] of this.keys) {
      const name = String(cells[column] ?? '').trim();
      if (!codes.has(name)) codes.set(name, codes.size);
      if (codes.size > MOST_KEYS) this.keys.delete(column);
      // Only a column with a word in it is never read as values.
      else if (this.readers[column].fault) this.store.set(column, codes.get(name)!);
    }
  }

  #ragged(count: number, line: number) {
    const { names, least, isDoubtful } = this.layout;
    const model = names ? 'the header' : 'the first row';
    const fix = isDoubtful
      ? '; if the commas are part of the numbers, give --decimal comma or --flat'
      : names || this.#bytes.lineWord
        ? ''
        : '; if the numbers are all one series, give --flat';
    const cause = `it has ${count} cell${count === 1 ? '' : 's'}, and ${model} has ${least}`;
    return refusal(this.#bytes, cause + fix, line);
  }
}
