import { prepare, search } from '@tswarp/search';
import { startsAndDistances } from '../../agreement.js';
import type { Bench } from '../../bench.js';
import { mean } from '../../figures.js';
import { firstCall, optionsOf, runSearch, type SearchJob } from '../../first-call.js';
import { count, goal, type Row, type Table } from '../../table.js';
import { queries, walk } from '../../workloads.js';

interface Entry extends Pick<SearchJob, 'measure' | 'window'> {
  length: number;
  /** In seconds. */
  targets: { array?: number; resident: number };
}

const EUCLIDEAN = { measure: 'euclidean', targets: { array: 0.15, resident: 0.03 } } as const;
const ENTRIES: Entry[] = [
  { measure: 'dtw', window: '10%', length: 1024, targets: { array: 0.25, resident: 0.06 } },
  ...[128, 1024, 8192].map((length) => ({ ...EUCLIDEAN, length })),
  { measure: 'lucky', window: '10%', length: 1024, targets: { resident: 0.15 } },
];

export async function searches(bench: Bench): Promise<Table> {
  const workload = walk(bench.quick ? 20_000 : 20_000_000);
  const { stream } = workload;
  const prepared = prepare(stream);
  const rows: Row[] = [];
  const goals: Row[] = [];
  for (const { targets, length: fullLength, ...settings } of ENTRIES) {
    const length = bench.quick ? fullLength / 8 : fullLength;
    const label = `${settings.measure}, query ${count(length)}`;
    const isExact = settings.measure !== 'lucky';
    const seconds: Record<string, number[]> = { first: [], array: [], resident: [] };
    for (const query of queries(workload, length, bench.quick || !isExact ? 1 : 3)) {
      const job: SearchJob = { stream, query, backend: 'webgpu', ...settings };
      const truth = await runSearch({ ...job, backend: 'wasm' });
      const runs = {
        first: firstCall(job),
        array: await bench.time(() => runSearch(job)),
        resident: await bench.time(
          async () => (await search(prepared, query, optionsOf(job))).matches,
        ),
      };
      for (const [name, { answer, ...run }] of Object.entries(runs)) {
        const what = `GPU search, ${label}, ${name}`;
        if (isExact) bench.agree(what, startsAndDistances(answer), startsAndDistances(truth));
        // In float32 a greedy path may take another turn.
        else bench.agree(what, answer[0].distance, truth[0].distance, { tolerance: 0.01 });
        seconds[name].push(run.seconds);
      }
    }
    rows.push({
      Measure: settings.measure,
      Query: count(length),
      'First call': mean(seconds.first),
      'From an array': mean(seconds.array),
      Resident: mean(seconds.resident),
    });
    for (const [name, atMost] of Object.entries(targets)) {
      goals.push(goal(`${label}, ${name}`, mean(seconds[name]), { atMost, unit: ' s' }));
    }
  }
  prepared.close();
  return {
    title: 'GPU search',
    note: `Seconds for the best match in a random walk of ${count(stream.length)} points; DTW and
      Lucky have a 10% window. The first call is from an array in a new process, and includes
      finding the device and compiling. Resident streams come from \`prepare\`.`,
    rows,
    goals,
  };
}
