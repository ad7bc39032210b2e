import { buildIndex } from '@tswarp/indexing';
import { nearest } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import type { Bench } from '../../bench.js';
import { count, type Table } from '../../table.js';
import { fastest } from '../../timing.js';
import { collection } from '../../workloads.js';

const QUERIES = 5;

/** The slides count the processor's time, which other programs hardly disturb. */
const leastCpu = <T>(action: () => Promise<T>) =>
  fastest(0.5, async () => {
    const before = process.cpuUsage();
    const answer = await action();
    const { user, system } = process.cpuUsage(before);
    return { seconds: (user + system) / 1e6, answer };
  });

export async function indexCost(bench: Bench): Promise<Table> {
  const sizes = bench.quick ? [2 ** 8, 2 ** 10] : [2 ** 10, 2 ** 13, 2 ** 16, 1_000_000];
  const [all, queries] = [collection(sizes.at(-1)!, 256, 1), collection(QUERIES, 256, 2)];
  const rows = [];
  for (const size of sizes) {
    const series = all.slice(0, size);
    const index = await buildIndex(series);
    const seconds = { scan: 0, index: 0 };
    let compared = 0;
    for (const query of queries) {
      const scan = await leastCpu(() =>
        nearest(series, [query], { window: '10%', backend: wasm, threads: 1 }),
      );
      seconds.scan += scan.seconds;
      const found = await leastCpu(() => index.nearest([query], { window: '10%' }));
      seconds.index += found.seconds;
      compared += found.answer.compared;
      bench.agree(
        `index of ${size}`,
        found.answer.neighbors[0][0].index,
        scan.answer.neighbors[0][0].index,
      );
    }
    rows.push({
      Series: count(size),
      'Share read': compared / QUERIES / size,
      'Normalised CPU cost': seconds.index / seconds.scan,
    });
  }
  const note = `The CPU time of one query by the index over that of the pruned scan, on one thread: the mean
    of ${QUERIES} queries among z-normalised walks of 256, with a 10% window.`;
  return { title: "The index's normalised CPU cost", note, rows };
}
