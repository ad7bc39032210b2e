import { euclidean } from '@tswarp/measures';
import { search, type SearchOptions } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import type { Suite } from '../bench.js';
import { count, type Row } from '../table.js';
import { queries, readStream, walk, whiteNoise } from '../workloads.js';

const LENGTH = 256;

interface Case {
  name: string;
  stream: Float64Array;
  query: Float64Array;
  options?: SearchOptions;
}

const repeated = (samples: Float64Array, length: number) =>
  new Float64Array(length).map((_, i) => samples[i % samples.length]);

function cases(points: number, river: Float64Array | undefined): Case[] {
  const [walked, noise] = [walk(points), whiteNoise(points)];
  const [stream, [query]] = [walked.stream, queries(walked, LENGTH, 1)];
  const periodic = repeated(walked.spare.subarray(0, 300), points).map(
    (v, i) => v + 1e-6 * noise.stream[i],
  );
  return [
    { name: 'Random walk', stream, query },
    { name: 'White noise', stream: noise.stream, query: queries(noise, LENGTH, 1)[0] },
    ...(river
      ? [
          {
            name: 'River, with flat runs',
            stream: repeated(river, points),
            query,
            options: { top: 10 },
          },
        ]
      : []),
    {
      name: 'Periodic, near-equal matches',
      stream: periodic,
      query: periodic.slice(7, 7 + LENGTH).map(Math.round),
      options: { top: 10 },
    },
    {
      name: 'A gap every 1,000',
      stream: stream.map((v, i) => (i % 1000 === 999 ? NaN : v)),
      query,
    },
    {
      name: 'A spike of 1e12 every 10,000',
      stream: stream.map((v, i) => (i % 10_000 === 999 ? 1e12 : v)),
      query,
    },
    { name: 'Top 1,000', stream, query, options: { top: 1000 } },
    { name: 'No window', stream, query, options: { window: 'none' } },
    { name: 'Not normalised', stream, query, options: { normalize: 'none' } },
    {
      name: 'Euclidean, white noise',
      stream: noise.stream,
      query,
      options: { measure: euclidean, top: 10 },
    },
  ];
}

export const suite: Suite = async function* (bench) {
  const river = await readStream(bench, 'river/usgs_james_river.txt');
  const rows = new Map<string, Row>();
  for (const points of bench.quick ? [1000, 20_000] : [1000, 300_000, 3_000_000]) {
    for (const { name, stream, query, options } of cases(points, river)) {
      const { seconds } = await bench.time(() =>
        search(stream, query, { ...options, backend: wasm, threads: 1 }),
      );
      rows.set(name, { Case: name, ...rows.get(name), [count(points)]: 1000 * seconds });
    }
  }
  yield {
    title: 'Hard cases',
    note: `Milliseconds on one thread, warm, by the points in the stream: DTW search with a query of
      ${LENGTH} and the default options, unless the case names others.`,
    rows: [...rows.values()],
  };
};
