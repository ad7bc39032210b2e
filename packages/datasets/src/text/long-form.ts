// Tables that stack or interleave several series, with a column that names each row's series.
import type { ReadOptions } from '../dataset.js';
import type { TimeSource } from './layout.js';
import type { Table } from './table.js';
import { MOST_SORTED, readings, sortedRows } from './time-order.js';

export interface LongForm {
  /** The column of names. */
  readonly column: number;
  /** Each name's rows, earliest first. */
  readonly series: readonly { name: string; rows: Uint32Array }[];
}

/** Found if the series share times, while the times of each one rise. */
export function findLongForm(
  { store, keys }: Table,
  time: TimeSource,
  options: ReadOptions,
): LongForm | undefined {
  const { length } = store;
  if (length > MOST_SORTED) return undefined;
  for (const [column, codes] of keys) {
    if (codes.size < 2 || codes.size * 2 > length) continue;
    for (const read of readings(store, time, options)) {
      const [latest, counts] = [
        new Float64Array(codes.size).fill(-Infinity),
        new Uint32Array(codes.size),
      ];
      let [row, before, isRising] = [0, -Infinity, true];
      const eachRises = store.every(column, (code) => {
        const [now, earlier] = [read(row++), latest[code]];
        isRising &&= now > before;
        latest[code] = before = now;
        counts[code]++;
        return now > earlier;
      });
      if (isRising && eachRises) return undefined;
      if (!eachRises || sortedRows(length, read).repeats <= length / 10) continue;
      const series = [...codes.keys()].map((name, code) => ({
        name,
        rows: new Uint32Array(counts[code]),
      }));
      counts.fill((row = 0));
      store.every(column, (code) => (series[code].rows[counts[code]++] = row++) >= 0);
      return { column, series };
    }
  }
  return undefined;
}
