import { describe } from '@tswarp/core';
import { about, type Bytes } from '../bytes.js';
import { createChannel, type Fill } from '../channel.js';
import { type Column, type Contents, type ReadOptions, valuesColumn } from '../dataset.js';
import type { Layout } from './layout.js';
import { findLongForm } from './long-form.js';
import { rateOf } from './rate.js';
import { findRoles } from './roles.js';
import type { RowStore } from './store.js';
import type { Table } from './table.js';
import { orderByTime } from './time-order.js';

function columnFill(store: RowStore, column: number, rows?: Uint32Array): Fill {
  if (!rows) return (start, into) => store.copy(column, start, into);
  let values: Float64Array | undefined;
  return (start, into) => {
    if (!values) store.copy(column, 0, (values = new Float64Array(store.length)));
    for (let i = 0; i < into.length; i++) into[i] = values[rows[start + i]];
  };
}

const PAGE = 1 << 12;

/** For rows that come in the file's order. */
const risingFill =
  (store: RowStore, column: number, rows: Uint32Array): Fill =>
  (start, into) => {
    let [first, page] = [0, new Float64Array()];
    for (let i = 0; i < into.length; i++) {
      const row = rows[start + i];
      if (row >= first + page.length) {
        [first, page] = [row, new Float64Array(Math.min(PAGE, store.length - row))];
        store.copy(column, first, page);
      }
      into[i] = page[row - first];
    }
  };

function adviceOn({ isDoubtful, names, width }: Layout, length: number): string | undefined {
  if (isDoubtful) return 'If each line is one number with a decimal comma, give --decimal comma';
  if (names) return undefined;
  const flat = 'If the numbers are all one series, give --flat';
  return width > length ? `Rows are samples here, not the series of a collection. ${flat}` : flat;
}

/** The columns of a table that has been read, in time order. */
export function tableContents(bytes: Bytes, table: Table, options: ReadOptions): Contents {
  const { layout, store, readers, notes } = table;
  const roles = findRoles(layout, table);
  const time =
    layout.time && roles[layout.time.columns[0]].role === 'time' ? layout.time : undefined;
  const isSorted = time && !time.isInferred && !options.keepOrder;
  const long = isSorted ? findLongForm(table, time, options) : undefined;
  const { rows, note } = isSorted && !long ? orderByTime(bytes, layout, store, time, options) : {};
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
  const timesOf = (order?: Uint32Array) =>
    time && {
      at: async (index: number) => store.label(order ? order[index] : index),
      rate: () => rateOf(store, time, layout.names?.[time.columns[0]] ?? '', options, order),
    };
  if (!long)
    return { columns, times: timesOf(rows), notes, advice: adviceOn(layout, store.length) };

  const isOnly = roles.filter(({ role }) => role === 'values').length === 1;
  const parted = columns.flatMap((whole, column) => {
    if (whole.role !== 'values' || whole.fault) return [whole];
    return long.series.map(({ name: own, rows: order }) => {
      const name = isOnly ? own : `${own}.${whole.name || column}`;
      const facts = { name, length: order.length, times: timesOf(order) };
      return valuesColumn(createChannel(facts, risingFill(store, column, order)));
    });
  });
  const key = columns[long.column].name;
  const remark = `column ${key ? describe(key) : long.column} names ${long.series.length} series, each read as a column`;
  return { columns: parted, notes: [...notes, about(bytes, remark)] };
}
