import type { Measure } from '@tswarp/core';
import { ecg } from '@tswarp/datasets';
import { dtw, gem } from '@tswarp/measures';
import { createMonitor, search } from '@tswarp/search';
import type { Bench } from '../../bench.js';
import { count, goal, type Row, type Table } from '../../table.js';

const [QUERY, LOOP, CYCLE_MATCHES] = [128, 1_000_000, 100];

interface Run {
  measure: Measure<never>;
  chunk: number;
  samples: number;
}

/** Plays one recording again and again, so that the source takes no time and no more memory. */
async function play(bench: Bench, { measure, chunk, samples }: Run) {
  const { samples: whole, beats } = ecg(LOOP);
  const stream = whole.subarray(0, samples);
  const query = whole.slice(beats[3].peak - QUERY / 2, beats[3].peak + QUERY / 2);
  const best = await search(whole, query, { measure, top: CYCLE_MATCHES, threads: 1 });
  const maxDistance = 1.000001 * best.matches.at(-1)!.distance;
  const monitor = createMonitor(query, { measure, maxDistance });
  const megabytes = [];
  let matches = 0;
  const began = performance.now();
  while (monitor.length < samples) {
    for (let first = 0; first < stream.length; first += chunk)
      matches += (await monitor.push(stream.subarray(first, first + chunk))).length;
    megabytes.push(process.memoryUsage.rss() / 1e6);
  }
  matches += (await monitor.end()).length;
  const rate = samples / (performance.now() - began) / 1000;
  if (samples >= LOOP)
    bench.agree(`Monitor, ${measure.id}`, matches, (CYCLE_MATCHES * samples) / LOOP);
  const half = Math.ceil(megabytes.length / 2);
  const [early, late] = [megabytes.slice(0, half), megabytes.slice(-half)].map((part) =>
    Math.max(...part),
  );
  return { rate, early, late };
}

export async function monitoring(bench: Bench): Promise<Table> {
  const scale = bench.quick ? 0.1 : 1;
  const runs: Run[] = [
    { measure: dtw, chunk: 4096, samples: bench.quick ? 2e6 : 1e8 },
    { measure: dtw, chunk: 256, samples: 1e6 * scale },
    { measure: dtw, chunk: 1, samples: 2e4 * scale },
    { measure: gem, chunk: 4096, samples: 1e7 * scale },
  ];
  const rows: Row[] = [];
  const results = [];
  for (const run of runs) {
    const result = await play(bench, run);
    results.push(result);
    rows.push({
      Measure: run.measure.id,
      'Samples a push': count(run.chunk),
      Samples: count(run.samples),
      'Million a second': result.rate,
      'Peak MB, first half': result.early,
      'Peak MB, second half': result.late,
    });
  }
  const [{ rate, early, late }] = results;
  return {
    title: 'Live monitoring',
    note: `A query of ${QUERY} points in generated ECG, on one thread, with ${CYCLE_MATCHES} matches in
      a million samples. Memory is the whole process's.`,
    rows,
    goals: [
      goal('DTW, 4,096 samples a push', rate, { atLeast: 1, unit: 'M samples/s' }),
      goal('Memory, second half over first', late / early, { atMost: 1.1, unit: 'x' }),
    ],
  };
}
