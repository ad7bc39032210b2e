import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Match } from '@tswarp/core';
import { startsAndDistances } from '../agreement.js';
import type { Suite } from '../bench.js';
import { ratio } from '../figures.js';
import { runSearch } from '../first-call.js';
import { locate } from '../installed.js';
import { parseTime } from '../peers/ucr.js';
import { count, goal } from '../table.js';
import { fastest } from '../timing.js';
import { queries, walk } from '../workloads.js';

const node = (...words: string[]) =>
  execFileSync(process.execPath, words, { encoding: 'utf8', stdio: 'pipe' });

export const suite: Suite = async function* (bench) {
  const url = locate(bench, '@tswarp/cli/bin/tswarp.js');
  if (!url) return;
  const tswarp = fileURLToPath(url);
  const { peers } = bench;
  const workload = walk(bench.quick ? 500_000 : 5_000_000);
  const { stream } = workload;
  const [query, other] = queries(workload, 128, 2);
  const [streamFile, queryFile, otherFile] = [stream, query, other].map((s) => peers.textFile(s));

  const start = async (...words: string[]) => (await bench.time(() => node(...words))).seconds;
  const bare = await start('--eval', '');
  const extra = async (...words: string[]) => 1000 * ((await start(tswarp, ...words)) - bare);

  const reading = await fastest(bench.quick ? 0 : 3, () => {
    const output = node(tswarp, 'search', streamFile, queryFile, '--json');
    const result = JSON.parse(output) as { matches: Match[]; seconds: { read: number } };
    return { seconds: result.seconds.read, answer: startsAndDistances(result.matches) };
  });
  const inMemory = await runSearch({ stream, query, measure: 'dtw', backend: 'wasm' });
  bench.agree('Search of a text file', reading.answer, startsAndDistances(inMemory));

  const millions = stream.length / 1e6;
  const startUp = { atMost: 80, unit: ' ms' };
  const rate = { atLeast: 3, unit: 'M numbers/s' };
  yield {
    title: 'Command line',
    note: `Start-up is the time of the whole process beyond that of bare \`node\`
      (${Math.round(1000 * bare)} ms); the small files hold 128 numbers. The text holds
      ${count(stream.length)} numbers, one a line.`,
    rows: [
      goal('Start-up, `--version`', await extra('--version'), startUp),
      goal(
        'Start-up, `distance` of small files',
        await extra('distance', queryFile, otherFile),
        startUp,
      ),
      goal(
        'Start-up, `search` of small files',
        await extra('search', queryFile, otherFile),
        startUp,
      ),
      goal('Reading text', millions / reading.seconds, rate),
      {
        Figure: 'Reading text, UCR Suite (M numbers/s)',
        Measured: ratio(millions, await parseTime(peers, streamFile)),
      },
    ],
  };
};
