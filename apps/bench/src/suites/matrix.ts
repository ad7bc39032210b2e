import type { Measure } from '@tswarp/core';
import * as measures from '@tswarp/measures';
import { matrix } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import type { Leeway } from '../agreement.js';
import type { Bench, Suite } from '../bench.js';
import { least, ratio } from '../figures.js';
import { nativeMatrix } from '../peers/native-matrix.js';
import { DTW_LIBRARIES, python } from '../peers/python.js';
import { type Row, times, verdict } from '../table.js';
import { collection } from '../workloads.js';

interface Entry {
  measure: Measure<never>;
  peers: string[];
  parameters?: Record<string, number>;
  target?: number;
  /** The grids that one pair takes. */
  grids?: number;
  /** A peer that defines the measure otherwise, so that only its time compares. */
  differs?: string;
  leeway?: Leeway;
}

const AUTHOR = "Author's C++";
const LENGTH = 256;
const FLOAT32_CHOICES = { tolerance: 1e-3, outliers: 0.05 };

const ENTRIES: Entry[] = [
  { measure: measures.dtw, peers: DTW_LIBRARIES, target: 10 },
  { measure: measures.ddtw, peers: ['aeon'] },
  { measure: measures.wdtw, peers: ['aeon'], parameters: { steepness: 0.05 } },
  { measure: measures.adtw, peers: ['aeon'], parameters: { penalty: 0.5 } },
  {
    measure: measures.softDtw,
    peers: ['aeon', 'tslearn'],
    parameters: { gamma: 1 },
    differs: 'aeon',
  },
  { measure: measures.frechet, peers: ['tslearn'] },
  { measure: measures.erp, peers: ['aeon'], parameters: { gap: 0 }, differs: 'aeon' },
  { measure: measures.edr, peers: ['aeon'], parameters: { epsilon: 0.25 }, differs: 'aeon' },
  { measure: measures.lcss, peers: ['aeon', 'tslearn'], parameters: { epsilon: 0.25 } },
  { measure: measures.msm, peers: ['aeon'], parameters: { cost: 1 } },
  { measure: measures.twe, peers: ['aeon'], parameters: { stiffness: 0.001, penalty: 1 } },
  { measure: measures.gem, peers: [AUTHOR], target: 10, grids: 2, leeway: FLOAT32_CHOICES },
];

async function race(bench: Bench, entry: Entry, rows: Float64Array[], columns: Float64Array[]) {
  const { measure, peers, parameters, target = 5, grids = 1, differs, leeway } = entry;
  const options = { measure, parameters, backend: wasm, threads: 1 };
  const ours = await bench.time(async () => (await matrix(rows, columns, options)).distances);
  const single = measure(rows[0], columns[1], parameters as never);
  bench.agree(`${measure.id} matrix, our single call`, ours.answer[1], single);

  const gigacells = (grids * rows.length * columns.length * LENGTH ** 2) / 1e9;
  const row: Row = { Measure: measure.id };
  for (const name of [...DTW_LIBRARIES, AUTHOR]) row[name] = undefined;
  const seconds = [];
  for (const library of peers) {
    const job = { library, job: measure.id, inputs: [rows, columns], parameters };
    const peer = await (library === AUTHOR
      ? nativeMatrix(bench.peers, 'gem_matrix', rows, columns)
      : python(bench.peers, job));
    const label = `${measure.id} matrix, ${library}`;
    if (library !== differs) bench.agree(label, ours.answer, peer?.answer, leeway);
    row[library] = ratio(gigacells, peer?.seconds);
    seconds.push(peer?.seconds);
  }
  const speedUp = ratio(least(seconds), ours.seconds);
  const tswarp = gigacells / ours.seconds;
  return { ...row, tswarp, 'Speed-up': speedUp, ...verdict(speedUp, times(target)) };
}

export const suite: Suite = async function* (bench) {
  const [height, width] = bench.quick ? [4, 32] : [24, 64];
  const [first, second] = [collection(height, LENGTH, 1), collection(width, LENGTH, 2)];
  const rows = [];
  for (const entry of ENTRIES) rows.push(await race(bench, entry, first, second));
  yield {
    title: 'Distance matrices',
    note: `Gcell/s on one thread: ${height} by ${width} different series of length ${LENGTH}, with
      no window. Speed-up is over the fastest peer. All compute in float64 but GEM's author, in
      float32; GEM counts all cells of both directions, though we skip the quarter that no path
      reaches. aeon's ERP and EDR have other borders than
      the papers', and its soft-DTW is not the divergence, so only their times are compared.`,
    rows,
  };
};
