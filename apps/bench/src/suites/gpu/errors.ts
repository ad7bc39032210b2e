import type { Backend, Measure } from '@tswarp/core';
import * as measures from '@tswarp/measures';
import { matrix, profile } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import { webgpu } from '@tswarp/webgpu-backend';
import { relativeErrors } from '../../agreement.js';
import type { Bench } from '../../bench.js';
import { count, type Row, type Table } from '../../table.js';
import { collection, queries, searchWorkloads } from '../../workloads.js';

const { dtw, edr, euclidean, gem, lcss, lucky, msm, softDtw } = measures;
const IN_PROFILES: Measure<never>[] = [euclidean, dtw, lucky];
const IN_MATRICES: Measure<never>[] = [euclidean, dtw, softDtw, msm, edr, lcss, lucky, gem];

/** Rounding cannot put the median error above this. */
const SANE = { tolerance: 1e-3, outliers: 0.5 };

type Compute = (backend: Backend) => Promise<{ distances: Float64Array }>;

async function compare(bench: Bench, job: string, compute: Compute): Promise<Row> {
  const [narrow, wide] = [(await compute(webgpu)).distances, (await compute(wasm)).distances];
  bench.agree(`GPU ${job}`, narrow, wide, SANE);
  const sorted = relativeErrors(narrow, wide);
  const quantile = (share: number) => sorted[Math.floor(share * (sorted.length - 1))];
  return {
    Job: job,
    Values: count(sorted.length),
    Median: quantile(0.5),
    '99th percentile': quantile(0.99),
    Worst: quantile(1),
  };
}

export async function errors(bench: Bench): Promise<Table> {
  const [points, length, series] = bench.quick ? [2000, 64, 8] : [200_000, 256, 128];
  const rows = [];
  for (const workload of await searchWorkloads(bench)) {
    const stream = workload.stream.subarray(0, points);
    const [query] = queries(workload, length, 1);
    for (const measure of IN_PROFILES) {
      const compute: Compute = (backend) => profile(stream, query, { measure, backend });
      rows.push(await compare(bench, `${measure.id} profile of ${workload.name}`, compute));
    }
  }
  const [first, second] = [collection(series, length, 1), collection(series, length, 2)];
  for (const measure of IN_MATRICES) {
    const compute: Compute = (backend) => matrix(first, second, { measure, backend });
    rows.push(await compare(bench, `${measure.id} matrix of walks`, compute));
  }
  return {
    title: 'GPU rounding',
    note: `The relative error of float32 on the GPU against float64, at length ${length} and with
      default parameters.`,
    rows,
  };
}
