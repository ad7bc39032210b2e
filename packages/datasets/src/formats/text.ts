import { describe } from '@tswarp/core';
import { about, type Bytes } from '../bytes.js';
import { createChannel, type Fill } from '../channel.js';
import type { Column, Contents, Format, ReadOptions } from '../dataset.js';
import { MemoryScratch, type Scratch } from '../scratch.js';
import { readFlat } from '../text/flat.js';
import { findLayout, type Layout } from '../text/layout.js';
import { findRoles } from '../text/roles.js';
import type { RowStore } from '../text/store.js';
import { Table } from '../text/table.js';
import { orderByTime } from '../text/time-order.js';

function columnFill(store: RowStore, column: number, rows?: Uint32Array): Fill {
  if (!rows) return (start, into) => store.copy(column, start, into);
  let values: Float64Array | undefined;
  return (start, into) => {
    if (!values) store.copy(column, 0, (values = new Float64Array(store.length)));
    for (let i = 0; i < into.length; i++) into[i] = values[rows[start + i]];
  };
}

function adviceOn({ isDoubtful, names, width }: Layout, length: number): string | undefined {
  if (isDoubtful) return 'If each line is one number with a decimal comma, give --decimal comma';
  if (names) return undefined;
  const flat = 'If the numbers are all one series, give --flat';
  return width > length ? `Rows are samples here, not the series of a collection. ${flat}` : flat;
}

async function readTable(
  bytes: Bytes,
  layout: Layout,
  scratch: Scratch,
  options: ReadOptions,
): Promise<Contents> {
  const table = await new Table(bytes, layout, scratch).read(options);
  const { store, readers, notes } = table;
  const roles = findRoles(layout, table);
  const time =
    layout.time && roles[layout.time.columns[0]].role === 'time' ? layout.time : undefined;
  const isSorted = time && !time.isInferred && !options.keepOrder;
  const { rows, note } = isSorted ? orderByTime(bytes, layout, store, time, options) : {};
  if (note) notes.push(note);

  const columns = roles.map(({ role, isInferred }, column): Column => {
    const name = layout.names?.[column] ?? '';
    if (role !== 'values' && !isInferred) return { name, role };
    if (isInferred) {
      const taken = role === 'time' ? 'the time' : 'a running index';
      notes.push(
        about(
          bytes,
          `column ${name ? describe(name) : column} only rises, so it counts as ${taken}`,
        ),
      );
    }
    const { fault } = readers[column];
    const fill = fault ? () => Promise.reject(fault) : columnFill(store, column, rows);
    return { name, role, fault, channel: createChannel({ name, length: store.length }, fill) };
  });
  const times = time && { at: async (index: number) => store.label(rows ? rows[index] : index) };
  return {
    columns,
    times,
    notes,
    separator: layout.separator,
    advice: adviceOn(layout, store.length),
  };
}

/** Plain numbers, and tables with any usual separator. */
export const text: Format = {
  name: 'text',
  extensions: [],
  async read(bytes, options) {
    const layout = await findLayout(bytes, options);
    const scratch = options.scratch ?? new MemoryScratch();
    const contents: Contents =
      options.flat || layout.isOneLine
        ? { columns: [await readFlat(bytes, layout, scratch, options)] }
        : await readTable(bytes, layout, scratch, options);
    if (layout.titles === 0) return contents;
    const skipped = `${layout.titles} line${layout.titles === 1 ? '' : 's'} of text above the numbers`;
    return { ...contents, notes: [about(bytes, `skipped ${skipped}`), ...(contents.notes ?? [])] };
  },
};
