import { availableParallelism } from 'node:os';
import { startsAndDistances } from '../agreement.js';
import type { Suite } from '../bench.js';
import { runSearch, type SearchJob } from '../first-call.js';
import { count, type Row, times, verdict } from '../table.js';
import type { Timed } from '../timing.js';
import { queries, walk } from '../workloads.js';

const TARGETS: Record<number, number> = { 2: 1.7, 16: 10 };
const QUERY = 1024;
const MOST_POINTS = 128_000_000;

function threadCounts(): number[] {
  const counts = [];
  for (let threads = 2; threads < availableParallelism(); threads *= 2) counts.push(threads);
  return availableParallelism() > 1 ? [...counts, availableParallelism()] : [];
}

export const suite: Suite = async function* (bench) {
  const leastSeconds = bench.quick ? 0.2 : Math.max(1, availableParallelism() / 4);
  const timeOn = (job: SearchJob, threads: number) =>
    bench.time(async () => startsAndDistances(await runSearch({ ...job, threads })));

  /** Lengthens the stream until one thread is busy for long enough. */
  async function calibrate(points: number): Promise<{ job: SearchJob; alone: Timed<number[]> }> {
    const workload = walk(points);
    const [query] = queries(workload, QUERY, 1);
    const { stream } = workload;
    const job: SearchJob = { stream, query, measure: 'dtw', backend: 'wasm', top: 10 };
    const alone = await timeOn(job, 1);
    const isLong = alone.seconds >= leastSeconds || points >= MOST_POINTS;
    return isLong ? { job, alone } : calibrate(2 * points);
  }

  const { job, alone } = await calibrate(bench.quick ? 1_000_000 : 8_000_000);
  const rows: Row[] = [{ Threads: '1', Seconds: alone.seconds, 'Speed-up': 1 }];
  for (const threads of threadCounts()) {
    const { seconds, answer } = await timeOn(job, threads);
    bench.agree(`Search on ${threads} threads`, answer, alone.answer);
    const speedUp = alone.seconds / seconds;
    const result = threads in TARGETS ? verdict(speedUp, times(TARGETS[threads])) : {};
    rows.push({ Threads: count(threads), Seconds: seconds, 'Speed-up': speedUp, ...result });
  }
  yield {
    title: 'Threads',
    note: `Warm DTW search of a random walk of ${count(job.stream.length)} points: query
      ${count(QUERY)}, 10% window, top 10.`,
    rows,
  };
};
