// Tables whose cells come already parted. Times, roles and gaps follow the rules of text.
import { type Bytes, refusal } from '../bytes.js';
import type { Contents, ReadOptions } from '../dataset.js';
import { MemoryScratch } from '../scratch.js';
import { tableContents } from '../text/contents.js';
import { layoutOf } from '../text/layout.js';
import { createTurns } from '../text/lines.js';
import { Table } from '../text/table.js';
import { toCell } from './cells.js';

/** Rows, a batch at a time. */
export type Batches =
  AsyncIterable<Iterable<readonly unknown[]>> | Iterable<Iterable<readonly unknown[]>>;

const JUDGED_CELLS = 20_000;
const MOST_COLUMNS = 100_000;
const ROWS_A_TURN = 4096;

export function checkWidth(bytes: Bytes, width: number): void {
  if (width > MOST_COLUMNS) throw refusal(bytes, `it has over ${MOST_COLUMNS} columns`);
}

export async function readRecords(
  file: Bytes,
  names: readonly string[] | undefined,
  batches: Batches,
  options: ReadOptions,
): Promise<Contents> {
  const bytes = { ...file, lineWord: 'row' };
  const [waiting, turn] = [[] as (readonly unknown[])[], createTurns(options.signal)];
  let table: Table | undefined;
  let count = 0;
  function begin(): Table {
    const width = (names ?? waiting[0])?.length ?? 0;
    if (waiting.length === 0 || width === 0) throw refusal(bytes, 'it holds no samples');
    checkWidth(bytes, width);
    const rows = waiting.map((row) => row.map((value) => String(toCell(value))));
    const heading = { names, skip: 0, titles: 0, rows };
    const layout = layoutOf(heading, { separator: '\t' }, { decimal: 'point' }, false);
    const begun = new Table(
      bytes,
      { ...layout, least: width },
      options.scratch ?? new MemoryScratch(),
    );
    waiting.forEach((row, index) => begun.addRow(row.map(toCell), index + 1));
    return begun;
  }
  for await (const batch of batches) {
    for (const row of batch) {
      if (++count % ROWS_A_TURN === 0) await turn();
      if (table) table.addRow(row.map(toCell), count);
      else if (waiting.push(row) * (row.length + 1) > JUDGED_CELLS && count > 20) table = begin();
    }
  }
  table ??= begin();
  table.store.flush();
  return { ...tableContents(bytes, table, options), advice: undefined };
}

/** The rows of columns of one length. */
export function* rowsOf(columns: readonly ArrayLike<unknown>[]) {
  for (let row = 0; row < (columns[0]?.length ?? 0); row++)
    yield columns.map((cells) => cells[row]);
}
