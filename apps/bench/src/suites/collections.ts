import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Window } from '@tswarp/core';
import { writeAtomically } from '@tswarp/datasets/node';
import { buildIndex, type SeriesIndex } from '@tswarp/indexing';
import { openIndex } from '@tswarp/indexing/node';
import { agglomerate, kMedoids } from '@tswarp/learning';
import { euclidean } from '@tswarp/measures';
import { matrix, nearest, type Neighbor } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import type { Bench, Suite } from '../bench.js';
import { count, goal, type Row, type Table, times } from '../table.js';
import { fastest } from '../timing.js';
import { collection, whiteNoise } from '../workloads.js';

const LENGTH = 256;

/** For jobs that are too long to repeat. */
const once = <T>(action: () => T | Promise<T>) =>
  fastest(0, async () => {
    const began = performance.now();
    const answer = await action();
    return { seconds: (performance.now() - began) / 1000, answer };
  });

const flat = ({ neighbors }: { neighbors: Neighbor[][] }) =>
  neighbors.flat().flatMap(({ index, distance }) => [index, distance]);

async function indexAgainstScan(bench: Bench): Promise<Table> {
  const rows: Row[] = [];
  async function race(
    data: string,
    series: Float64Array[],
    indexes: Record<string, SeriesIndex>,
    queries: Float64Array[],
    window: Window,
  ) {
    const scan = await once(() => nearest(series, queries, { window, backend: wasm, threads: 1 }));
    const speedUps = [];
    for (const [place, index] of Object.entries(indexes)) {
      const found = await once(() => index.nearest(queries, { window }));
      bench.agree(`index of ${data}`, flat(found.answer), flat(scan.answer));
      speedUps.push(scan.seconds / found.seconds);
      rows.push({
        Data: `${count(series.length)} ${data}`,
        Window: String(window),
        Queries: count(queries.length),
        'Index in': place,
        'Share read': found.answer.compared / queries.length / series.length,
        Scan: (1000 * scan.seconds) / queries.length,
        Index: (1000 * found.seconds) / queries.length,
        'Speed-up': speedUps.at(-1),
      });
    }
    return speedUps[0];
  }
  const [large, small] = bench.quick ? [5000, 500] : [1_000_000, 20_000];
  const [walks, queries] = [collection(large, LENGTH, 1), collection(100, LENGTH, 2)];
  const few = walks.slice(0, small);
  const smallIndex = { memory: await buildIndex(few) };
  for (const window of ['5%', '20%', 'none'] as const)
    await race('walks', few, smallIndex, queries, window);
  const { stream } = whiteNoise((small + 10) * LENGTH);
  const noise = Array.from({ length: small + 10 }, (_, k) =>
    stream.subarray(k * LENGTH, (k + 1) * LENGTH),
  );
  const noisyQueries = noise.splice(small);
  await race('noise', noise, { memory: await buildIndex(noise) }, noisyQueries, '5%');

  const built = await once(() => buildIndex(walks));
  const goals = [goal('Build', built.seconds, { atMost: 30, unit: ' s' })];
  const folder = mkdtempSync(join(tmpdir(), 'tswarp-index-'));
  try {
    const path = join(folder, 'walks.tsidx');
    await writeAtomically(path, (put) => built.answer.write(put));
    const both = { memory: built.answer, file: openIndex(path) };
    for (const size of [1, 10, 100]) {
      const speedUp = await race('walks', walks, both, queries.slice(0, size), '5%');
      goals.push(goal(`Speed-up, ${size} at once`, speedUp, times(3)));
    }
    both.file.close();
  } finally {
    rmSync(folder, { recursive: true });
  }
  const note = `Milliseconds a query for the nearest series under DTW, on one thread; length ${LENGTH}.
    Both share what they read among the queries of a call.`;
  return { title: 'The index against the scan', note, rows, goals };
}

async function clustering(bench: Bench): Promise<Table> {
  const size = bench.quick ? 500 : 5000;
  const distances = await matrix(collection(size, 32, 4), undefined, { measure: euclidean });
  const jobs = {
    'Average linkage': () => agglomerate(distances),
    'Ward linkage': () => agglomerate(distances, { linkage: 'ward' }),
    '10 medoids': () => kMedoids(distances, 10),
  };
  const rows = [];
  for (const [Method, job] of Object.entries(jobs))
    rows.push({ Method, Seconds: (await once<unknown>(job)).seconds });
  return { title: 'Clustering', note: `${count(size)} series, given their matrix.`, rows };
}

export const suite: Suite = async function* (bench) {
  yield await indexAgainstScan(bench);
  yield await clustering(bench);
};
