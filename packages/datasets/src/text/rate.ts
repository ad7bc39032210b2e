import type { ReadOptions } from '../dataset.js';
import type { TimeSource } from './layout.js';
import type { RowStore } from './store.js';
import { readings } from './time-order.js';

const JUDGED_ROWS = 1000;

/** How many of each make a second. */
const UNITS: readonly [RegExp, number][] = [
  [/(?<!\p{L})(?:ns|nanos(?:econds)?)(?!\p{L})/iu, 1e9],
  [/(?<!\p{L})(?:[uµ]s|micros(?:econds)?)(?!\p{L})/iu, 1e6],
  [/(?<!\p{L})(?:ms|millis(?:econds)?)(?!\p{L})/iu, 1e3],
  [/(?<!\p{L})(?:s|secs?|seconds)(?!\p{L})/iu, 1],
];

/** By the column's name, or by a first time that falls in this century only under one unit. */
const unitsPerSecond = (name: string, first: number) =>
  UNITS.find(([unit]) => unit.test(name))?.[1] ??
  UNITS.map(([, count]) => count).find(
    (count) => first / count > 9e8 && first / count < 2.5e9 && !/sample|tick/i.test(name),
  );

/** Rows a second, from the median step among the first rows. */
export function rateOf(
  store: RowStore,
  time: TimeSource,
  name: string,
  options: ReadOptions,
  order?: Uint32Array,
) {
  const units = time.spelling === 'number' ? unitsPerSecond(name, Number(store.label(0))) : 1;
  const length = Math.min(JUDGED_ROWS, (order ?? store).length) - 1;
  const medians = readings(store, time, options).flatMap((read) => {
    const steps = Float64Array.from(
      { length },
      (_, row) => read(order?.[row + 1] ?? row + 1) - read(order?.[row] ?? row),
    );
    return steps.every(Number.isFinite) ? [steps.sort()[length >> 1]] : [];
  });
  return units && medians[0] > 0 && medians.every((step) => step === medians[0])
    ? units / medians[0]
    : undefined;
}
