import { type Bytes, refusal } from '../bytes.js';
import { createChannel } from '../channel.js';
import { type Column, type ReadOptions, valuesColumn } from '../dataset.js';
import type { Scratch } from '../scratch.js';
import { CellReader } from './cell-reader.js';
import { createSplitter, isComment, isEmpty, NONE, SPACES } from './cells.js';
import type { Layout } from './layout.js';
import { afterLastLine, pieces, splitLines } from './lines.js';
import { RowStore } from './store.js';

/** Reads all numbers as one series. A line may be of any length: it is taken in pieces. */
export async function readFlat(
  bytes: Bytes,
  layout: Layout,
  scratch: Scratch,
  options: ReadOptions,
): Promise<Column> {
  if (layout.names && layout.least > 1) {
    throw refusal(
      bytes,
      'it is a table with named columns, not one series of numbers',
      layout.skip,
    );
  }
  if (layout.isDoubtful && !layout.isOneLine) {
    const cause = 'its commas may divide numbers or mark decimals';
    throw refusal(bytes, `${cause}; give --decimal point or --decimal comma`, layout.skip + 1);
  }
  const separator = layout.separator === NONE ? SPACES : layout.separator;
  const split = createSplitter(separator);
  const [store, reader] = [new RowStore(scratch, 1), new CellReader(bytes, layout, 0)];
  const cut = (text: string) =>
    afterLastLine(text) ||
    Math.max(text.lastIndexOf(separator), separator === SPACES ? text.lastIndexOf('\t') : -1) + 1;
  const add = (value: number) => {
    store.set(0, value);
    store.endRow();
  };
  let [line, firstLine, blanks, isSkipped, isNewLine] = [1, 0, 0, false, true];
  for await (const piece of pieces(bytes, cut, options)) {
    splitLines(piece).forEach((text, index, all) => {
      if (index > 0) [line, isNewLine] = [line + 1, true];
      if (text === '' && index === all.length - 1) return;
      if (isNewLine) isSkipped = line <= layout.skip || isComment(text);
      isNewLine = false;
      if (isSkipped) return;
      if (isEmpty(text) && !text.includes(separator.trim() || '\n')) {
        // With one number a line, a blank line is an empty cell.
        if (layout.separator === NONE) blanks++;
        return;
      }
      firstLine ||= line;
      if (line !== firstLine && !options.flat) {
        throw refusal(
          bytes,
          'a second line follows a very long one; --flat reads all as one series',
          line,
        );
      }
      const cells = split(text) ?? [text];
      // A separator that ends a line, or a piece, opens no cell.
      if (cells.at(-1)!.trim() === '') cells.pop();
      for (; blanks > 0; blanks--) add(NaN);
      for (const cell of cells) add(reader.read(cell, line));
    });
    if (reader.fault) throw reader.fault;
  }
  store.flush();
  const facts = { name: layout.names?.[0] ?? '', length: store.length };
  return valuesColumn(createChannel(facts, (start, into) => store.copy(0, start, into)));
}
