import {
  cellCount,
  type Measure,
  sakoeChibaBand,
  slice,
  type Window,
  windowRadius,
} from '@tswarp/core';
import { dtw, gem } from '@tswarp/measures';
import { compare } from '@tswarp/measures/engine';
import { matrix } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import { webgpu } from '@tswarp/webgpu-backend';
import type { Bench } from '../../bench.js';
import { ratio } from '../../figures.js';
import { nativeMatrix } from '../../peers/native-matrix.js';
import { count, type Row, type Table, verdict } from '../../table.js';
import { collection } from '../../workloads.js';

interface Entry {
  name: string;
  measure: Measure<never>;
  window?: Window;
  shape: [rows: number, columns: number, length: number];
  /** In Tcell/s. */
  target: number;
}

/** The nearest to 1024 that cuDTW++ has a kernel for. */
const PEER_LENGTH = 1023;
const CHECKED_COLUMNS = 64;

const ENTRIES: Entry[] = [
  { name: 'Full DTW', measure: dtw, shape: [1024, 8192, 1024], target: 5.2 },
  { name: 'Full DTW', measure: dtw, shape: [1024, 8192, PEER_LENGTH], target: 5.2 },
  { name: 'DTW, 10% band', measure: dtw, window: '10%', shape: [2048, 8192, 1024], target: 4 },
  { name: 'GEM', measure: gem, shape: [256, 2048, 1024], target: 0.5 },
];

/** The time of the same comparisons, with series and job lists on the device. */
async function kernelSeconds(
  bench: Bench,
  measure: Measure<never>,
  window: Window | undefined,
  ...both: Float64Array[][]
) {
  const session = await webgpu.open('float32');
  const recipe = (measure as Measure<{ window?: Window }>).recipe({ window });
  const [{ length }] = both[0];
  const total = both[0].length * both[1].length;
  const count = Math.min(total, recipe.schedule === 'glide' ? 2 ** 15 : 2 ** 20);
  const [a, b] = both.map((all, side) => {
    const samples = new Float64Array(all.length * length);
    all.forEach((series, k) => samples.set(series, k * length));
    const index = (job: number) =>
      side === 0 ? Math.floor(job / both[1].length) : job % both[1].length;
    const starts = session.jobs(new Uint32Array(count).map((_, job) => index(job) * length));
    return { length, channels: [session.upload(samples)], starts };
  });
  const { seconds } = await bench.time(async () => {
    const release = session.scope();
    const [first] = await session.read(slice(compare(session, recipe, { a, b, count })[0], 0, 1));
    release();
    return first;
  });
  session.close();
  return (seconds * total) / count;
}

async function race(bench: Bench, { name, measure, window, shape, target }: Entry): Promise<Row> {
  const isRaced = shape[2] === PEER_LENGTH;
  const [height, width, length] = bench.quick ? [2, 16, isRaced ? 127 : 128] : shape;
  const [rows, columns] = [collection(height, length, 1), collection(width, length, 2)];
  const { seconds, answer } = await bench.time(
    async () => (await matrix(rows, columns, { measure, window, backend: webgpu })).distances,
  );
  const leeway = { tolerance: 1e-3, outliers: measure === gem ? 0.1 : 0 };
  const corner = columns.slice(-CHECKED_COLUMNS);
  const truth = await matrix(rows.slice(-1), corner, { measure, window, backend: wasm });
  bench.agree(`GPU matrix, ${name}`, answer.subarray(-corner.length), truth.distances, leeway);
  const peer = isRaced ? await nativeMatrix(bench.peers, 'cudtw_matrix', rows, columns) : undefined;
  // cuDTW++ comes out below float64 for about a third of these pairs, so only the rest can agree.
  bench.agree('GPU matrix, cuDTW++', answer, peer?.answer, { ...leeway, outliers: 0.45 });
  const kernel = await kernelSeconds(bench, measure, window, rows, columns);

  const band = sakoeChibaBand(length, length, windowRadius(window ?? 'none', length));
  const teracells = ((measure === gem ? 2 : 1) * height * width * cellCount(band)) / 1e12;
  return {
    Measure: name,
    Pairs: `${count(height)} by ${count(width)}`,
    Length: count(length),
    'cuDTW++': ratio(teracells, peer?.seconds),
    'Our kernels': teracells / kernel,
    'Speed-up': ratio(peer?.seconds, kernel),
    'Array to array': teracells / seconds,
    ...verdict(teracells / kernel, { atLeast: target, unit: ' Tcell/s' }),
  };
}

export async function matrices(bench: Bench): Promise<Table> {
  const rows = [];
  for (const entry of ENTRIES) rows.push(await race(bench, entry));
  return {
    title: 'GPU matrices',
    note: `Tcell/s in float32, warm. Only cells inside the band count, and GEM counts both
      directions. Kernel rates are for series that are on the device already, as is cuDTW++'s, which
      needs a length one short of a power of two. Array to array is a whole call of \`matrix\`.`,
    rows,
  };
}
