import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openCollection } from '@tswarp/datasets/node';
import type { Bench } from './bench.js';

async function read(path: string) {
  const { series, labels } = await openCollection(path, { labels: 'first' });
  return { series: series as Float64Array[], labels: labels! };
}

/** A set of the UCR archive, or undefined after an announcement. */
export async function ucrSet(bench: Bench, name: string) {
  const folder = bench.data && join(bench.data, 'ucr', name);
  if (!folder || !existsSync(folder)) return bench.missing(`ucr/${name} in the --data folder`);
  const path = (part: string) => join(folder, `${name}_${part}.tsv`);
  return { train: await read(path('TRAIN')), test: await read(path('TEST')) };
}
