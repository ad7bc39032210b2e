import { describe, InputError } from '@tswarp/core';
import { about, type Bytes, refusal } from '../bytes.js';
import type { ReadOptions } from '../dataset.js';
import { createDateParser, DATE_ORDERS, DAY, parseClock } from './dates.js';
import type { Layout, TimeSource } from './layout.js';
import type { RowStore } from './store.js';

/** Sorting takes 20 bytes a row. */
export const MOST_SORTED = 15_000_000;
const KEEP = "--keep-order takes the rows in the file's order";

/** One way to read the times: a row's place on the time axis, or NaN. */
type Reading = (row: number) => number;

export interface TimeOrder {
  /** The file's rows, earliest first; absent if they are in order. */
  readonly rows?: Uint32Array;
  readonly note?: string;
}

export function readings(store: RowStore, time: TimeSource, options: ReadOptions): Reading[] {
  if (time.spelling === 'clock') return [(row) => parseClock(store.label(row))];
  if (time.spelling === 'date') {
    const parsers = (options.dateOrder ? [options.dateOrder] : DATE_ORDERS).map(createDateParser);
    // A year in front leaves nothing open.
    if (/^\d{4}/.test(store.label(0))) parsers.length = 1;
    return parsers.map((parse) => (row) => parse(store.label(row)));
  }
  const isLong = (label: string) => /^\d{16,30}$/.test(label);
  if (isLong(store.label(0))) {
    // Nanoseconds since 1970 pass 2^53, so they are counted from the first.
    const origin = BigInt(store.label(0));
    return [(row) => (isLong(store.label(row)) ? Number(BigInt(store.label(row)) - origin) : NaN)];
  }
  const page = new Float64Array(Math.min(store.length, 1 << 14));
  let first = -Infinity;
  return [
    (row) => {
      if (row < first || row >= first + page.length) {
        first = Math.min(row, store.length - page.length);
        store.copy(time.columns[0], first, page);
      }
      return page[row - first];
    },
  ];
}

/** A step back that is no disorder: past midnight, or on the night when summer time ends. */
function isClockReset({ spelling }: TimeSource, before: number, after: number): boolean {
  if (spelling === 'clock') return before < DAY && before - after > DAY / 2;
  if (spelling !== 'date' || before - after >= 3600) return false;
  const date = new Date(after * 1000);
  const isSeason = [3, 9, 10].includes(date.getUTCMonth());
  return (
    isSeason &&
    date.getUTCDay() === 0 &&
    date.getUTCHours() < 4 &&
    Math.floor(after / 3600) === Math.floor(before / 3600)
  );
}

function survey(length: number, read: Reading, time: TimeSource) {
  const found = { read, unread: -1, firstFall: -1, rises: 0, resets: 0, repeats: 0 };
  for (let row = 0, before = NaN, lastReset = -Infinity; row < length; row++) {
    const now = read(row);
    if (!Number.isFinite(now)) return { ...found, unread: row };
    if (now > before) found.rises++;
    else if (now === before) found.repeats++;
    else if (row > 0) {
      const isReset =
        isClockReset(time, before, now) && (time.spelling === 'clock' || now - lastReset > DAY);
      if (isReset) [found.resets, lastReset] = [found.resets + 1, now];
      else if (found.firstFall < 0) found.firstFall = row;
    }
    before = now;
  }
  return found;
}

export function sortedRows(length: number, read: Reading) {
  const keys = new Float64Array(length).map((_, row) => read(row));
  const rows = new Uint32Array(length)
    .map((_, row) => row)
    .sort((a, b) => keys[a] - keys[b] || a - b);
  const repeats = rows.reduce(
    (count, row, i) => count + +(i > 0 && keys[row] === keys[rows[i - 1]]),
    0,
  );
  return { rows, repeats, span: keys[rows[length - 1]] - keys[rows[0]] };
}

/** Puts rows in time order, or says why that cannot be known. */
export function orderByTime(
  bytes: Bytes,
  layout: Layout,
  store: RowStore,
  time: TimeSource,
  options: ReadOptions,
): TimeOrder {
  const { length } = store;
  const refuse = (row: number, cause: string): InputError =>
    refusal(bytes, `${describe(store.label(row))} ${cause}`, store.value(layout.width, row));
  const surveys = [];
  for (const read of readings(store, time, options)) {
    const found = survey(length, read, time);
    if (found.unread < 0 && found.firstFall < 0) {
      if (found.resets > 0) {
        return { note: about(bytes, "the clock starts over; the rows keep the file's order") };
      }
      const remark = `${found.repeats} rows have the same time as the row before`;
      return { note: found.repeats > 0 ? about(bytes, remark) : undefined };
    }
    surveys.push(found);
  }
  const valid = surveys.filter(({ unread }) => unread < 0);
  if (valid.length === 0) {
    const row = Math.max(...surveys.map(({ unread }) => unread));
    throw refuse(row, `cannot be read as a time, such as 2024-01-31 18:00:00; ${KEEP}`);
  }
  const [{ firstFall }] = valid;
  if (length > MOST_SORTED) {
    throw refuse(
      firstFall,
      `is out of order, and at most ${MOST_SORTED} rows can be sorted; ${KEEP}`,
    );
  }
  if (valid.some(({ rises }) => rises === 0)) {
    const rows = new Uint32Array(length).map((_, row) => length - 1 - row);
    return { rows, note: about(bytes, 'the rows came newest first, and were put in time order') };
  }
  const { rows, repeats, span } = sortedRows(length, valid[0].read);
  const isSame = ({ read }: { read: Reading }) =>
    sortedRows(length, read).rows.every((row, i) => row === rows[i]);
  if (!valid.slice(1).every(isSame)) {
    throw refuse(
      firstFall,
      'may have the day or the month first, and the rows need sorting; give --date-order dmy, mdy or ymd',
    );
  }
  if (time.spelling === 'clock' && span > DAY / 2) {
    throw refuse(firstFall, `is out of order, or on another day; ${KEEP}`);
  }
  if (repeats > Math.max(2, length / 10)) {
    throw refuse(
      firstFall,
      `goes back to times that the file already has, as if another recording began; ${KEEP}`,
    );
  }
  const line = store.value(layout.width, firstFall);
  return {
    rows,
    note: about(bytes, 'the first row out of order; the rows were put in time order', line),
  };
}
