import { startsAndDistances } from '../agreement.js';
import type { Bench, Suite } from '../bench.js';
import { checkBestMatch } from '../best-match.js';
import { geometricMean, least, mean, milliseconds, ratio } from '../figures.js';
import { firstCall, runSearch, type SearchJob } from '../first-call.js';
import { PARSING_NOTE, ucrSearch } from '../peers/ucr.js';
import { count, goal, type Row, times } from '../table.js';
import { queries, searchWorkloads, whiteNoise } from '../workloads.js';

/** Long queries get short streams, or the peer would take hours. */
const FULL = [
  { length: 128, points: 1_000_000, noise: 100_000, each: 2, windows: [5, 10, 20] },
  { length: 256, points: 1_000_000, noise: 20_000, each: 2, windows: [5, 10, 20] },
  { length: 1024, points: 200_000, noise: 6000, each: 2, windows: [5, 10, 20] },
  { length: 4096, points: 20_000, noise: 0, each: 1, windows: [5, 10, 20] },
];
const QUICK = [
  { length: 128, points: 500_000, noise: 20_000, each: 1, windows: [5, 10, 20] },
  { length: 256, points: 300_000, noise: 10_000, each: 1, windows: [10] },
  { length: 1024, points: 100_000, noise: 0, each: 1, windows: [10] },
  { length: 4096, points: 8000, noise: 0, each: 1, windows: [5] },
];

/** In a stream of fewer query lengths, ten matches that do not overlap are most of it. */
const ROOM_FOR_TEN = 30;

async function race(bench: Bench, label: string, job: SearchJob, share: number) {
  const peer = await ucrSearch(bench.peers, 'UCR_MON', { ...job, share });
  const best = await bench.time(() => runSearch(job));
  const hasRoom = job.stream.length >= ROOM_FOR_TEN * job.query.length;
  const ten = hasRoom ? await bench.time(() => runSearch({ ...job, top: 10 })) : undefined;
  const first = firstCall(job);
  checkBestMatch(bench, `${label}, UCR-MON`, job, best.answer[0], peer?.answer);
  const expected = startsAndDistances(best.answer);
  bench.agree(`${label}, first call`, expected, startsAndDistances(first.answer));
  bench.agree(`${label}, top 10`, expected, ten && startsAndDistances(ten.answer.slice(0, 1)));
  return { peer: peer?.seconds, best: best.seconds, ten: ten?.seconds, first: first.seconds };
}

type Race = Awaited<ReturnType<typeof race>>;

const speedUps = (races: Race[], ours: keyof Race = 'best') =>
  races.map((one) => ratio(one.peer, one[ours]));

function cells(races: Race[]): Row {
  const time = (key: keyof Race) => milliseconds(mean(races.map((one) => one[key])));
  return {
    'UCR-MON': time('peer'),
    'Top 1': time('best'),
    'Top 10': time('ten'),
    'First call': time('first'),
    'Speed-up': geometricMean(speedUps(races)),
    Least: least(speedUps(races)),
  };
}

export const suite: Suite = async function* (bench) {
  const rows: Row[] = [];
  const signals: Race[] = [];
  const noises: Race[] = [];
  const noise = whiteNoise(FULL[0].noise);
  for (const workload of [...(await searchWorkloads(bench)), noise]) {
    for (const { length, each, windows, ...size } of bench.quick ? QUICK : FULL) {
      const stream = workload.stream.subarray(0, workload === noise ? size.noise : size.points);
      const unused = queries(workload, length, each * windows.length);
      for (const percent of stream.length > 0 ? windows : []) {
        const window = `${percent}%` as const;
        const races: Race[] = [];
        for (const query of unused.splice(0, each)) {
          const label = `DTW search of ${workload.name}, query ${length}, window ${window}`;
          const job = { stream, query, window, measure: 'dtw', backend: 'wasm' } as const;
          races.push(await race(bench, label, { ...job, threads: 1 }, percent / 100));
        }
        (workload === noise ? noises : signals).push(...races);
        const sizes = { Points: count(stream.length), Query: count(length), Window: window };
        rows.push({ Stream: workload.name, ...sizes, ...cells(races) });
      }
    }
  }
  const all = [...signals, ...noises];
  yield {
    title: 'DTW search',
    note: `Milliseconds on one thread, the mean over a row's own queries, from outside the stream.
      Top 10 is left out where the stream is too short for it. The first call is top 1 in a new
      process. Speed-up is the geometric mean, and Least the minimum, of UCR-MON's time over our
      warm top 1, query by query. ${PARSING_NOTE}`,
    rows,
    goals: [
      goal('Geometric mean', geometricMean(speedUps(all)), times(10)),
      goal('Minimum', least(speedUps(all)), times(2)),
      goal('Geometric mean without noise', geometricMean(speedUps(signals)), times(10)),
      goal('Minimum without noise', least(speedUps(signals)), times(2)),
      goal('Geometric mean, our top 10', geometricMean(speedUps(all, 'ten')), times(10)),
      {
        Figure: 'Geometric mean, our first call (x)',
        Measured: geometricMean(speedUps(all, 'first')),
      },
    ],
  };
};
