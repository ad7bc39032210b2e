import { availableParallelism } from 'node:os';
import { type RunOptions, search } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import { hasHardwareGpu, webgpu } from '@tswarp/webgpu-backend';
import { startsAndDistances } from '../agreement.js';
import type { Suite } from '../bench.js';
import { count, type Row, verdict } from '../table.js';
import { queries, walk } from '../workloads.js';

const QUERY = 512;

export const suite: Suite = async function* (bench) {
  const hasGpu = await hasHardwareGpu();
  const choices: Record<string, RunOptions> = {
    'One thread': { backend: wasm, threads: 1 },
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
    const warmUntil = performance.now() + (hasGpu && rows.length === 0 ? 6000 : 0);
    while (performance.now() < warmUntil) await run({});
    const named: Record<string, number> = {};
    const answers = [];
    for (const [name, options] of Object.entries(choices)) {
      const { seconds, answer } = await bench.time(() => run(options));
      named[name] = 1000 * seconds;
      answers.push(answer);
    }
    const auto = await bench.time(() => run({}));
    for (const answer of answers) bench.agree(`auto on ${points} points`, auto.answer, answer);
    const overBest = (1000 * auto.seconds) / Math.min(...Object.values(named));
    const result = verdict(overBest, { atMost: 1.2, unit: 'x' });
    rows.unshift({
      Points: count(points),
      ...named,
      Automatic: 1000 * auto.seconds,
      'Over the best': overBest,
      ...result,
    });
  }
  yield {
    title: 'The automatic choice',
    note: `Milliseconds for a warm DTW search of a random walk, from an array, with a query of ${QUERY}.`,
    rows,
  };
};
