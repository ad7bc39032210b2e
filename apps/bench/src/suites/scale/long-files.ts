import { rmSync, truncateSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { hasHardwareGpu } from '@tswarp/webgpu-backend';
import { startsAndDistances } from '../../agreement.js';
import type { Bench } from '../../bench.js';
import { count, type Row, type Table, verdict } from '../../table.js';
import type { Desk, Timing } from './desk.js';

export const SEARCH = 'search walk.f32 query.f32 --top 10';
const ON_TWO = '--backend wasm --threads 2';
/** With this many cores, the jobs of two threads run side by side. */
const MANY_CORES = 12;
const MEMORY = { atMost: 400, unit: ' MB' };

/** The longest comes first: the others are its beginning. */
export async function longFiles(bench: Bench, desk: Desk, lengths: number[]): Promise<Table> {
  const cores = availableParallelism();
  const jobs = {
    'search, 2 threads': `${SEARCH} ${ON_TWO}`,
    'profile, 2 threads': `profile walk.f32 query.f32 --measure euclidean --out profile.f32 ${ON_TWO}`,
    'segment, 2 threads': `segment walk.f32 --shape a=query.f32@0:16 --top 100 ${ON_TWO}`,
    ...(cores > 2 && {
      [`search, ${cores} threads`]: `${SEARCH} --backend wasm`,
      'search, automatic': SEARCH,
    }),
    ...((await hasHardwareGpu()) && { 'search, GPU': `${SEARCH} --backend webgpu` }),
  };
  desk.writeWalk('query.f32', 256, 2);
  desk.writeWalk('walk.f32', lengths[0], 1);
  const rows = new Map<string, Row[]>();
  for (const length of lengths) {
    truncateSync(join(desk.folder, 'walk.f32'), 4 * length);
    let expected: number[] | undefined;
    const together = new Map<string, Timing>();
    const small = Object.values(jobs).filter(
      (each) => cores >= MANY_CORES && each.endsWith(ON_TWO),
    );
    await Promise.all(small.map(async (command) => together.set(command, await desk.run(command))));
    for (const [Job, command] of Object.entries(jobs)) {
      const { seconds, megabytes, result } = together.get(command) ?? (await desk.run(command));
      rmSync(join(desk.folder, 'profile.f32'), { force: true });
      if (command.startsWith(SEARCH)) {
        const answer = startsAndDistances(result.matches);
        bench.agree(`${Job}, ${count(length)} samples`, answer, expected);
        expected ??= answer;
      }
      const row = {
        Job,
        Samples: count(length),
        Seconds: seconds,
        'ns a sample': (1e9 * seconds) / length,
        'Peak MB': megabytes,
        ...(command.endsWith(ON_TWO) && verdict(megabytes, MEMORY)),
      };
      rows.set(Job, [row, ...(rows.get(Job) ?? [])]);
    }
  }
  return {
    title: 'Long files',
    note: `One run of the whole command on a float32 random walk, just written. The search is DTW:
      query 256, 10% window, top 10. The profile is Euclidean, and is written as float32. The
      segmentation is GEM, with one shape of 16 samples, top 100.${cores >= MANY_CORES ? ' The jobs of two threads ran side by side.' : ''}`,
    rows: [...rows.values()].flat(),
  };
}
