import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { normalize } from '@tswarp/core';
import { chooseChannels, randomWalk } from '@tswarp/datasets';
import { openDataset } from '@tswarp/datasets/node';
import type { Bench } from './bench.js';

export interface Workload {
  name: string;
  stream: Float64Array;
  /** More of the same kind of signal, from outside the stream. */
  spare: Float64Array;
}

const SPARE = 50_000;

/** Short as text, which the UCR programs must parse. */
const rounded = (samples: Float64Array) => samples.map((value) => Math.round(value * 1e4) / 1e4);

const split = (name: string, samples: Float64Array, spare = SPARE): Workload => ({
  name,
  stream: samples.subarray(0, -spare),
  spare: samples.subarray(-spare),
});

export const walk = (length: number): Workload => ({
  name: 'walk',
  stream: rounded(randomWalk(length, { seed: 1 })),
  spare: rounded(randomWalk(SPARE, { seed: 2 })),
});

export function whiteNoise(length: number): Workload {
  const sums = randomWalk(length + SPARE + 1, { seed: 3 });
  return split('noise', rounded(sums.subarray(1).map((sum, i) => sum - sums[i])));
}

export async function readStream(bench: Bench, file: string, column?: string) {
  const path = bench.data && join(bench.data, 'streams', file);
  if (!path || !existsSync(path)) return bench.missing(`streams/${file} in the --data folder`);
  const dataset = await openDataset(path);
  try {
    const [channel] = chooseChannels(dataset, column);
    return await channel.read(0, channel.length);
  } finally {
    dataset.close();
  }
}

/** Tune nothing on these. */
async function unseenWorkloads(bench: Bench): Promise<Workload[]> {
  const ecg = await readStream(bench, 'mitdb/100.hea', 'V5');
  const power = await readStream(bench, 'power/dutch_power_demand.txt');
  return [ecg && split('mitdb 100', ecg), power && split('power', power, 8000)].filter(
    (workload) => workload !== undefined,
  );
}

/** A random walk, and the recordings that are present. */
export async function searchWorkloads(bench: Bench): Promise<Workload[]> {
  if (bench.unseen) return unseenWorkloads(bench);
  const ecg = await readStream(bench, 'mitdb/119.hea', 'MLII');
  const parents = await readStream(bench, 'metal/parents.npy');
  const children = await readStream(bench, 'metal/children.npy');
  return [
    walk(1_000_000),
    ecg && split('mitdb', ecg),
    parents && children && { name: 'metal', stream: parents, spare: children },
  ].filter((workload) => workload !== undefined);
}

/** Evenly spaced. */
export const queries = ({ spare }: Workload, length: number, count: number) =>
  Array.from({ length: count }, (_, i) => {
    const start = Math.floor(((i + 0.5) / count) * (spare.length - length));
    return spare.slice(start, start + length);
  });

/** z-normalised random walks. */
export function collection(count: number, length: number, seed: number): Float64Array[] {
  const samples = randomWalk(count * length, { seed });
  return Array.from({ length: count }, (_, i) =>
    normalize(samples.subarray(i * length, (i + 1) * length), 'z'),
  );
}
