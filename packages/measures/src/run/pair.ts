import {
  byRow,
  bySample,
  checkIsSeries,
  copyGapless,
  type InlineEngine,
  type Recipe,
  type Series,
  unitFactor,
} from '@tswarp/core';
import * as js from '@tswarp/js-backend/inline';
import * as wasm from '@tswarp/wasm-backend/inline';
import { comparisonTask, fillSide, finisher } from './comparison.js';

type Pair = (a: Series, b: Series) => number;

/** Scales series whose squares leave float64's range, exactly, and returns the factor. */
function rescaleExtremes(...both: Float64Array[]): number {
  let largest = 0;
  for (const series of both)
    for (const value of series) largest = Math.max(largest, Math.abs(value));
  if (largest === 0 || (largest > 1e-100 && largest < 1e100)) return 1;
  const factor = unitFactor(largest);
  for (const series of both) series.forEach((value, i) => (series[i] = value * factor));
  return factor;
}

function bindPair(engine: InlineEngine, recipe: Recipe, rows: number, columns: number): Pair {
  const values = Object.keys(recipe.cell.outputs);
  const [first, second] = [engine.column(rows), engine.column(columns)];
  const side = recipe.schedule === 'grid' ? values.map(() => engine.column(rows + 1)) : [];
  const into = values.map(() => engine.column(1));
  const task = comparisonTask(engine, recipe, {
    rows: { length: rows, samples: byRow(first) },
    columns: { length: columns, samples: bySample(second) },
    side,
    into,
  })(engine.jobs([0]));
  const run = task.schedule === 'grid' ? engine.bindGrid(task) : engine.bindFold(task);
  const finish = finisher(recipe, rows, columns);

  const look = () => ({
    a: engine.view(first),
    b: engine.view(second),
    side: side.map((column) => engine.view(column)),
    last: into.map((column) => engine.view(column)),
  });
  let views = look();
  let isSideStale = true;
  return (a, b) => {
    // Memory that has grown leaves its old views empty.
    if (views.a.length === 0) views = look();
    copyGapless(a, views.a, 'the first series');
    copyGapless(b, views.b, 'the second series');
    if (isSideStale && recipe.schedule === 'grid') {
      fillSide(recipe, views.a, views.side);
      isSideStale = recipe.side.inputs.includes('a');
    }
    run();
    const distance = finish(views.last, 0);
    if (!recipe.properties.rootedPathSum || (distance > 1e-140 && distance < Infinity))
      return distance;
    const factor = rescaleExtremes(views.a, views.b);
    if (factor !== 1) run();
    return finish(views.last, 0) / factor;
  };
}

/** Set-up is kept for repeated lengths, until it holds this many samples. */
const MOST_KEPT_SAMPLES = 2 ** 19;
const SAMPLES_OF_OVERHEAD = 100;

const emptyStore = () => ({
  engine: (wasm.supportsWasm() ? wasm : js).createInlineEngine(),
  pairs: new WeakMap<Recipe, Map<number, Map<number, Pair>>>(),
  samples: 0,
});
let store: ReturnType<typeof emptyStore> | undefined;

function entry<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  value: Value,
): Value {
  if (!map.get(key)) map.set(key, value);
  return map.get(key)!;
}

/** The distance between two whole series, in float64, on the calling thread. */
export function pairDistance(recipe: Recipe, a: Series, b: Series): number {
  checkIsSeries(a, 'the first series');
  checkIsSeries(b, 'the second series');
  const known = store?.pairs.get(recipe)?.get(a.length)?.get(b.length);
  if (known) return known(a, b);

  const kept = (store ??= emptyStore());
  kept.samples += a.length + b.length + SAMPLES_OF_OVERHEAD;
  if (kept.samples > MOST_KEPT_SAMPLES) store = undefined;
  const pair = bindPair(kept.engine, recipe, a.length, b.length);
  entry(entry(kept.pairs, recipe, new Map()), a.length, new Map()).set(b.length, pair);
  return pair(a, b);
}
