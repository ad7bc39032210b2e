import { profile } from '@tswarp/search';
import type { Bench, Suite } from '../bench.js';
import { checkBestMatch, PEER_ROUNDING } from '../best-match.js';
import { type Figure, geometricMean, least, mean, milliseconds, ratio } from '../figures.js';
import { optionsOf, runSearch, type SearchJob } from '../first-call.js';
import { python } from '../peers/python.js';
import { PARSING_NOTE, ucrSearch } from '../peers/ucr.js';
import { count, goal, type Row, times, verdict } from '../table.js';
import { queries, searchWorkloads } from '../workloads.js';

const FULL = { lengths: [128, 256, 1024, 4096], points: 1_000_000, each: 2 };
const QUICK = { lengths: [128, 1024], points: 200_000, each: 1 };

const inPython = (bench: Bench, library: string, job: string, { stream, query }: SearchJob) =>
  python(bench.peers, { library, job, inputs: [[stream], [query]] });

async function raceSearch(bench: Bench, label: string, job: SearchJob) {
  const ucr = await ucrSearch(bench.peers, 'UCR_ED', job);
  const stumpy = await inPython(bench, 'stumpy', 'search', job);
  const best = await bench.time(() => runSearch(job));
  const ten = await bench.time(() => runSearch({ ...job, top: 10 }));
  const found = stumpy && { start: stumpy.answer[0], distance: stumpy.answer[1] };
  checkBestMatch(bench, `${label}, UCR_ED`, job, best.answer[0], ucr?.answer);
  checkBestMatch(bench, `${label}, stumpy`, job, ten.answer[0], found);
  return { ucr: ucr?.seconds, stumpy: stumpy?.seconds, best: best.seconds, ten: ten.seconds };
}

async function raceProfile(bench: Bench, label: string, job: SearchJob): Promise<Row> {
  const { measure, backend, threads } = optionsOf(job);
  const ours = await bench.time(() =>
    profile(job.stream, job.query, { measure, backend, threads }),
  );
  const seconds: Record<string, Figure> = {};
  for (const library of ['stumpy', 'wildboar']) {
    const peer = await inPython(bench, library, 'profile', job);
    bench.agree(`${label}, ${library}`, ours.answer.distances, peer?.answer, PEER_ROUNDING);
    seconds[library] = peer?.seconds;
  }
  const speedUp = ratio(seconds.wildboar, ours.seconds);
  return {
    stumpy: milliseconds(seconds.stumpy),
    wildboar: milliseconds(seconds.wildboar),
    tswarp: milliseconds(ours.seconds),
    'Speed-up': speedUp,
    ...verdict(speedUp, times(5)),
  };
}

type Race = Awaited<ReturnType<typeof raceSearch>>;

const speedUp = (races: Race[], ours: 'best' | 'ten') =>
  geometricMean(races.map((one) => ratio(least([one.ucr, one.stumpy]), one[ours])));

export const suite: Suite = async function* (bench) {
  const { lengths, points, each } = bench.quick ? QUICK : FULL;
  const searches: Row[] = [];
  const profiles: Row[] = [];
  const all: Race[] = [];
  for (const workload of await searchWorkloads(bench)) {
    const stream = workload.stream.subarray(0, points);
    for (const length of lengths) {
      const label = `of ${workload.name}, query ${length}`;
      const sizes = { Stream: workload.name, Points: count(stream.length), Query: count(length) };
      const jobs = queries(workload, length, each).map((query): SearchJob => ({
        stream,
        query,
        measure: 'euclidean',
        backend: 'wasm',
        threads: 1,
      }));
      const races: Race[] = [];
      for (const job of jobs) races.push(await raceSearch(bench, `Euclidean search ${label}`, job));
      const time = (key: keyof Race) => milliseconds(mean(races.map((one) => one[key])));
      all.push(...races);
      searches.push({
        ...sizes,
        UCR_ED: time('ucr'),
        stumpy: time('stumpy'),
        'Top 1': time('best'),
        'Top 10': time('ten'),
        'Speed-up': speedUp(races, 'best'),
      });
      profiles.push({ ...sizes, ...(await raceProfile(bench, `Profile ${label}`, jobs[0])) });
    }
  }
  yield {
    title: 'Euclidean search',
    note: `Milliseconds on one thread. Speed-up is that of our top 1 over the faster peer. stumpy's
      MASS is given its window statistics for free. ${PARSING_NOTE}`,
    rows: searches,
    goals: [
      goal('Geometric mean, top 1', speedUp(all, 'best'), times(3)),
      goal('Geometric mean, our top 10', speedUp(all, 'ten'), times(3)),
    ],
  };
  yield {
    title: 'Euclidean profile',
    note: `Milliseconds on one thread. Speed-up is over wildboar's MASS; stumpy's is given its
      window statistics for free.`,
    rows: profiles,
    goals: [
      goal(
        'Geometric mean',
        geometricMean(profiles.map((row) => row['Speed-up'] as Figure)),
        times(5),
      ),
    ],
  };
};
