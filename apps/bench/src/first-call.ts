// Times a search as the first call of a new process, which is this program started again.
import { execFileSync } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { deserialize, serialize } from 'node:v8';
import type { Match, Window } from '@tswarp/core';
import { dtw, euclidean, lucky } from '@tswarp/measures';
import { search } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import { webgpu } from '@tswarp/webgpu-backend';
import type { Timed } from './timing.js';

export const FIRST_CALL = '--first-call';

const MEASURES = { dtw, euclidean, lucky };
const BACKENDS = { wasm, webgpu };

/** A search as plain data. */
export interface SearchJob {
  stream: Float64Array;
  query: Float64Array;
  measure: keyof typeof MEASURES;
  backend: keyof typeof BACKENDS;
  window?: Window;
  top?: number;
  threads?: number;
}

export const optionsOf = ({ measure, backend, window, top, threads }: SearchJob) => ({
  measure: MEASURES[measure],
  backend: BACKENDS[backend],
  window,
  top,
  threads,
});

export const runSearch = async (job: SearchJob) =>
  (await search(job.stream, job.query, optionsOf(job))).matches;

export function firstCall(job: SearchJob): Timed<Match[]> {
  const output = execFileSync(process.execPath, [process.argv[1], FIRST_CALL], {
    input: serialize(job),
    encoding: 'utf8',
    stdio: 'pipe',
  });
  // Drivers may print before us.
  return JSON.parse(output.trim().split('\n').at(-1)!) as Timed<Match[]>;
}

export async function answerFirstCall(): Promise<void> {
  const job = deserialize(await buffer(process.stdin)) as SearchJob;
  const began = performance.now();
  const answer = await runSearch(job);
  console.log(`\n${JSON.stringify({ seconds: (performance.now() - began) / 1000, answer })}`);
}
