import { availableParallelism } from 'node:os';
import { type RunOptions, search } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import { hasHardwareGpu, webgpu } from '@tswarp/webgpu-backend';
import { startsAndDistances } from '../agreement.js';
import type { Suite } from '../bench.js';
import { count, type Row, verdict } from '../table.js';
import { queries, walk } from '../workloads.js';

const QUERY = 512;
/** Enough like searches for each way of starting to have been tried. */
const TRIALS = 6;

export const suite: Suite = async function* (bench) {
  const hasGpu = await hasHardwareGpu();
  const choices: Record<string, RunOptions> = {
    'One thread': { backend: wasm, threads: 1 },
    ...(availableParallelism() > 4 && { '4 threads': { backend: wasm, threads: 4 } }),
    'All threads': { backend: wasm, threads: availableParallelism() },
    ...(hasGpu && { GPU: { backend: webgpu } }),
  };
  const rows: Row[] = [];
  // The largest job comes first, and is repeated until it has started whatever can repay its start.
  for (const points of bench.quick ? [100_000] : [20_000_000, 2_000_000, 200_000, 2000]) {
    const workload = walk(points);
    const [query] = queries(workload, QUERY, 1);
    const run = async (options: RunOptions) =>
      startsAndDistances((await search(workload.stream, query, options)).matches);
    const warmUntil = performance.now() + (rows.length > 0 ? 0 : hasGpu ? 4000 : 300);
    while (performance.now() < warmUntil) await run({});
    const named: Record<string, number> = {};
    const answers = [];
    for (const [name, options] of Object.entries(choices)) {
      const { seconds, answer } = await bench.time(() => run(options));
      named[name] = 1000 * seconds;
      answers.push(answer);
    }
    const trials = [];
    for (let trial = 0; trial < TRIALS; trial++) {
      const began = performance.now();
      await run({});
      trials.push(performance.now() - began);
    }
    const auto = await bench.time(() => run({}));
    for (const answer of answers) bench.agree(`auto on ${points} points`, auto.answer, answer);
    const overBest = (1000 * auto.seconds) / Math.min(...Object.values(named));
    const result = verdict(overBest, { atMost: 1.2, unit: 'x' });
    rows.unshift({
      Points: count(points),
      ...named,
      'Automatic, at first': rows.length > 0 ? trials[0] : undefined,
      Automatic: 1000 * auto.seconds,
      'Over the best': overBest,
      ...result,
    });
  }
  yield {
    title: 'The automatic choice',
    note: `Milliseconds for a warm DTW search of a random walk, from an array, with a query of
      ${QUERY}. The automatic choice is timed for the first search of a size, and after ${TRIALS} of them.`,
    rows,
  };
};
