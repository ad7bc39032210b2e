import { allMeasures } from '@tswarp/measures/all';
import { search } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import type { Suite } from '../bench.js';
import { count, type Row } from '../table.js';
import { collection, queries, walk } from '../workloads.js';

const QUERY = 128;

export const suite: Suite = async function* (bench) {
  const rows: Row[] = [];
  for (const measure of allMeasures) {
    const row: Row = { Measure: measure.id };
    for (const length of bench.quick ? [16] : [16, 256, 2560]) {
      const [a, b] = collection(2, length, 1);
      const calls = length < 100 ? 100 : 1;
      const { seconds } = await bench.time(() =>
        Array.from({ length: calls }, () => measure(a, b)),
      );
      row[`Call of ${count(length)}, µs`] = (1e6 * seconds) / calls;
    }
    // FastDTW traces paths for each window, and would take minutes.
    const sizes = bench.quick || measure.id === 'fast-dtw' ? [1000] : [1000, 100_000];
    for (const points of sizes) {
      const workload = walk(points);
      const [query] = queries(workload, QUERY, 1);
      const { seconds } = await bench.time(() =>
        search(workload.stream, query, { measure, backend: wasm, threads: 1 }),
      );
      row[`Search of ${count(points)}, ms`] = 1000 * seconds;
    }
    rows.push(row);
  }
  yield {
    title: 'Every measure',
    note: `One thread, warm, with default options: a call on two series, and a search of a random walk for a query of ${QUERY}.`,
    rows,
  };
};
