import { ecg } from '@tswarp/datasets';
import { euclidean, lucky } from '@tswarp/measures';
import { profile, search } from '@tswarp/search';
import { webgpu as backend } from '@tswarp/webgpu-backend';
import type { Bench } from '../../bench.js';
import { count, type Row, type Table } from '../../table.js';

const LENGTHS = [128, 512, 1024, 4096];

/** The GPU rows of Hundt's thesis on its ECG, at those lengths. */
const JOBS = [
  {
    name: '3.2: Euclidean search',
    points: 20_140_000,
    call: search,
    options: { measure: euclidean },
    thesis: [0.617, 0.62, 0.616, 0.64],
  },
  {
    name: '3.3: DTW at every window, 10%',
    points: 10_000,
    call: profile,
    options: { window: 0.1 },
    thesis: [0.003, 0.038, 0.126, 1.738],
  },
  {
    name: '3.3: the same, 20%',
    points: 10_000,
    call: profile,
    options: { window: 0.2 },
    thesis: [0.005, 0.068, 0.241, 3.902],
  },
  {
    name: '3.4: DTW search, 10%',
    points: 100_000,
    call: search,
    options: { window: 0.1 },
    thesis: [0.007, 0.179, 1.215, 25.02],
  },
  {
    name: '3.4: the same, 20%',
    points: 100_000,
    call: search,
    options: { window: 0.2 },
    thesis: [0.01, 0.486, 2.283, 56.91],
  },
  {
    name: '4.2: Lucky search, 10%',
    points: 20_040_000,
    call: search,
    options: { measure: lucky },
    thesis: [0.334, 1.211, 2.371, 12.32],
  },
];

export async function thesisTables(bench: Bench): Promise<Table> {
  const recording = ecg(bench.quick ? 5000 : JOBS[0].points, { seed: 1 }).samples;
  const other = ecg(10_000, { seed: 2 }).samples;
  const rows: Row[] = [];
  for (const { name, points, call, options, thesis } of JOBS) {
    const stream = recording.subarray(0, points);
    const row: Row = { Table: name, Points: count(stream.length) };
    for (const [k, length] of (bench.quick ? LENGTHS.slice(0, 1) : LENGTHS).entries()) {
      const { seconds } = await bench.time<unknown>(() =>
        call(stream, other.subarray(1000, 1000 + length), { ...options, backend }),
      );
      row[`Query ${count(length)}`] = `${thesis[k]} / ${seconds.toPrecision(2)}`;
    }
    rows.push(row);
  }
  return {
    title: "The thesis's tables",
    note: `Seconds by query length: the thesis's (CUDA on a GeForce GTX TITAN, the mean of ten queries
      on a recorded ECG) / ours (warm, from an array, one query on a generated ECG of the same size).`,
    rows,
  };
}
