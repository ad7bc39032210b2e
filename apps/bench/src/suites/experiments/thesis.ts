// Thesis 4.2.4: GEM against constrained DTW, with parameters learned on one part and judged on another.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  gemSettings,
  type Setting,
  shuffled,
  stratifiedResample,
  windowSettings,
} from '@tswarp/learning';
import { dtw, gem } from '@tswarp/measures';
import { type ComparisonOptions, matrix } from '@tswarp/search';
import { hasHardwareGpu, webgpu } from '@tswarp/webgpu-backend';
import type { Bench, Suite } from '../../bench.js';
import type { Row, Table } from '../../table.js';
import { ucrSet } from '../../ucr-sets.js';
import { percentages } from './summary.js';

const CONTENDERS: {
  options: ComparisonOptions;
  settings: Setting[];
  fish: string;
  metal: string;
}[] = [
  {
    options: { measure: gem, backend: webgpu },
    settings: gemSettings(),
    fish: '9.0% ± 2.0',
    metal: '1.7% ± 1.4',
  },
  {
    options: { measure: dtw, normalize: 'z', backend: webgpu },
    settings: windowSettings(),
    fish: '20.0% ± 2.9',
    metal: '13.4% ± 2.4',
  },
];

/** As the author's programs choose: the middle one of those with the fewest errors. */
function middleBest(errors: readonly number[]): number {
  const best = [...errors.keys()].filter((k) => errors[k] === Math.min(...errors));
  return best[best.length >> 1];
}

async function fish(bench: Bench): Promise<Table | undefined> {
  const set = await ucrSet(bench, 'Fish');
  if (!set) return undefined;
  const series = [...set.train.series, ...set.test.series];
  const labels = [...set.train.labels, ...set.test.labels];
  const splits = Array.from({ length: 240 }, (_, seed) =>
    stratifiedResample(set.train.labels, set.test.labels, { seed }),
  );
  const wrong = (distances: Float64Array, queries: number[], train: number[]) =>
    queries.filter((q) => {
      const apart = (other: number) =>
        other === q ? Infinity : distances[q * series.length + other];
      return labels[q] !== labels[train.reduce((a, b) => (apart(b) < apart(a) ? b : a))];
    }).length;
  const rows = [];
  for (const { options, settings, fish: Thesis } of CONTENDERS) {
    // Every split draws on the same distances.
    const all: Float64Array[] = [];
    for (const setting of settings)
      all.push((await matrix(series, undefined, { ...options, ...setting })).distances);
    const rates = splits.map(({ train, test }) => {
      const best = middleBest(all.map((distances) => wrong(distances, train, train)));
      return wrong(all[best], test, train) / test.length;
    });
    rows.push({ Measure: options.measure!.id, Thesis, tswarp: percentages(rates) });
  }
  const note = `1-NN errors over ${splits.length} stratified splits, tuned by leave-one-out.`;
  return { title: 'Fish', note, rows };
}

const METAL = { pairs: 1000, length: 1024, learning: 100 };

/** Interpolated to one length, as the author's programs do. */
function readCoil(folder: string, kind: string, index: number): Float64Array {
  const path = join(folder, kind, `${kind}_${String(index).padStart(4, '0')}.txt`);
  const samples = readFileSync(path, 'utf8').trim().split(/\s+/).map(Number);
  return new Float64Array(METAL.length).map((_, i) => {
    const at = (i * (samples.length - 1)) / (METAL.length - 1);
    const [before, after] = [samples[Math.floor(at)], samples[Math.ceil(at)]];
    return before + (at % 1) * (after - before);
  });
}

async function metal(bench: Bench): Promise<Table | undefined> {
  const folder = bench.peers.find('cudadtw/data/metal');
  if (!folder) return undefined;
  const indices = Array.from({ length: METAL.pairs }, (_, index) => index);
  const [parents, children] = ['parent', 'child'].map((kind) =>
    indices.map((index) => readCoil(folder, kind, index)),
  );
  async function errorRate(pairs: number[], options: ComparisonOptions): Promise<number> {
    const [collection, queries] = [parents, children].map((all) => pairs.map((k) => all[k]));
    const { columns, distances } = await matrix(queries, collection, options);
    const isWrong = (_: number, own: number) => {
      const row = distances.subarray(own * columns, (own + 1) * columns);
      return row.indexOf(Math.min(...row)) !== own;
    };
    return pairs.filter(isWrong).length / pairs.length;
  }
  const order = shuffled(indices, 1);
  const halves = [order.slice(0, METAL.pairs / 2), order.slice(METAL.pairs / 2)];
  const rows: Row[] = [];
  for (const { options, settings, metal: Thesis } of CONTENDERS) {
    const rates = [];
    for (const half of halves) {
      const errors = [];
      for (const setting of settings)
        errors.push(await errorRate(half.slice(0, METAL.learning), { ...options, ...setting }));
      const best = settings[middleBest(errors)];
      rates.push(await errorRate(half.slice(METAL.learning), { ...options, ...best }));
    }
    const Each = rates.map((rate) => `${(100 * rate).toFixed(2)}%`).join(', ');
    rows.push({ Measure: options.measure!.id, Thesis, tswarp: percentages(rates), Each });
  }
  const note = `How often a child's nearest parent is not its own, among 400 pairs, tuned on 100 others.`;
  return { title: 'Metal', note, rows };
}

export const suite: Suite = async function* (bench) {
  if (!(await hasHardwareGpu())) return bench.missing('a hardware GPU, for Fish and Metal');
  for (const experiment of [fish, metal]) {
    const table = await experiment(bench);
    if (table) yield table;
  }
};
