import {
  type Band,
  copyGapless,
  type InlineMemory,
  normalize,
  type Recipe,
  type Series,
  unitFactor,
} from '@tswarp/core';
import * as js from '@tswarp/js-backend/inline';
import * as wasm from '@tswarp/wasm-backend/inline';
import { finisher } from './comparison.js';
import { compareWith, type Driver } from './driver.js';
import { fillSide, sideReadsPoints } from './source.js';

/** The channels of a series. */
export type Channels = readonly Series[];
type Pair = (a: Channels, b: Channels) => number;

export const NAMES = ['the first series', 'the second series'];

/** Outside this, a total has overflowed or lost digits. */
export const SAFE_TOTALS = { float64: [1e-280, 1e300], float32: [1e-30, 1e29] };

export const createInlineMemory = (): InlineMemory =>
  wasm.supportsWasm() ? wasm.createInlineMemory() : js.createInlineMemory();

/** Scales both series by a power of two that brings their differences near 1, and returns it. */
function rescale(a: Float64Array[], b: Float64Array[], isLockStep: boolean): number {
  let [largest, apart] = [0, 0];
  for (const series of [...a, ...b])
    for (const value of series) largest = Math.max(largest, Math.abs(value));
  if (isLockStep)
    a.forEach((series, c) =>
      series.forEach((v, i) => (apart = Math.max(apart, Math.abs(v - b[c][i])))),
    );
  const factor = unitFactor(Math.max(apart, largest * 1e-300) * Number(apart > 0) || largest || 1);
  for (const series of [...a, ...b]) series.forEach((value, i) => (series[i] = value * factor));
  return factor;
}

/** Sets up the comparison of two series of these lengths. */
function bindPair(
  driver: Driver,
  memory: InlineMemory,
  recipe: Recipe,
  lengths: number[],
  band?: Band,
): Pair {
  const columns = (count: number, length: number) =>
    Array.from({ length: count }, () => memory.column(length));
  const values = Object.keys(recipe.cell.outputs).length;
  const sources = lengths.map((length) => ({
    length,
    channels: columns(recipe.channels, length),
    sides: sideReadsPoints(recipe)
      ? recipe.parts.map(() => columns(values, length + 1))
      : undefined,
  }));
  const calls: (() => void)[] = [];
  const comparison = { a: sources[0], b: sources[1], count: 1, band };
  const results = compareWith(driver, driver.inline(memory, calls), memory, recipe, comparison);
  const finish = finisher(recipe, lengths[0], lengths[1]);
  const view = (column: (typeof results)[0]) => memory.view(column);
  const look = () => [...sources.map(({ channels }) => channels.map(view)), results.map(view)];
  let views = look();

  function run(): Float64Array {
    if (sideReadsPoints(recipe)) {
      recipe.parts.forEach(({ rows, channel }, part) => {
        const which = Number(rows === 'b');
        fillSide(recipe, views[which].slice(channel), sources[which].sides![part].map(view));
      });
    }
    for (const call of calls) call();
    return finish(views[2], 0);
  }

  return (...both) => {
    // Memory that has grown leaves its old views empty.
    if (views[2][0].length === 0) views = look();
    for (let which = 0; which < 2; which++) {
      for (let c = 0; c < recipe.channels; c++) {
        const samples = copyGapless(both[which][c], views[which][c], NAMES[which]);
        if (recipe.normalizes) normalize(samples, 'z', samples);
      }
    }
    const outcome = run();
    const isSafe = outcome[1] > SAFE_TOTALS.float64[0] && outcome[1] < SAFE_TOTALS.float64[1];
    if (isSafe || !recipe.properties.scalesWithData) return outcome[0];
    const factor = rescale(views[0], views[1], recipe.schedule === 'fold');
    // A zero among ordinary numbers is a true one.
    const isOrdinary =
      recipe.schedule !== 'fold' && outcome[1] === 0 && Math.abs(Math.log2(factor)) < 64;
    return isOrdinary ? 0 : run()[0] / factor;
  };
}

/** Set-up is kept for repeated lengths, until it holds this many samples. */
const MOST_KEPT_SAMPLES = 2 ** 19;
const SAMPLES_OF_OVERHEAD = 100;

let store:
  { memory: InlineMemory; pairs: WeakMap<Recipe, Map<number, Pair>>; samples: number } | undefined;

/** The distance between two whole series, in float64, on the calling thread. */
export function pairDistance(
  driver: Driver,
  recipe: Recipe,
  a: Channels,
  b: Channels,
  band?: Band,
): number {
  const [lengthA, lengthB] = [a[0].length, b[0].length];
  // Only short series are kept, but a long one must not take the key of another.
  const key = lengthB < MOST_KEPT_SAMPLES ? lengthA * MOST_KEPT_SAMPLES + lengthB : -1;
  const known = band ? undefined : store?.pairs.get(recipe)?.get(key);
  if (known) return known(a, b);

  const kept = (store ??= { memory: createInlineMemory(), pairs: new WeakMap(), samples: 0 });
  kept.samples += (lengthA + lengthB) * recipe.channels + SAMPLES_OF_OVERHEAD;
  if (kept.samples > MOST_KEPT_SAMPLES) store = undefined;
  const pair = bindPair(driver, kept.memory, recipe, [lengthA, lengthB], band);
  if (!band && key >= 0)
    kept.pairs.set(recipe, (kept.pairs.get(recipe) ?? new Map()).set(key, pair));
  return pair(a, b);
}
