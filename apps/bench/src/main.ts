import { parseArgs } from 'node:util';
import { InputError } from '@tswarp/core';
import { Bench, type Suite } from './bench.js';
import { answerFirstCall, FIRST_CALL } from './first-call.js';
import { describeMachine } from './machine.js';
import { formatTable } from './table.js';

// Loaded on demand, so that the process that times a first call starts cold.
const SUITES: Record<string, () => Promise<{ suite: Suite }>> = {
  'dtw-search': () => import('./suites/dtw-search.js'),
  euclidean: () => import('./suites/euclidean.js'),
  pair: () => import('./suites/pair.js'),
  matrix: () => import('./suites/matrix.js'),
  approximations: () => import('./suites/approximations.js'),
  motion: () => import('./suites/motion.js'),
  classification: () => import('./suites/classification.js'),
  collections: () => import('./suites/collections.js'),
  experiments: () => import('./suites/experiments.js'),
  'hard-cases': () => import('./suites/hard-cases.js'),
  measures: () => import('./suites/measures.js'),
  auto: () => import('./suites/auto.js'),
  threads: () => import('./suites/threads.js'),
  gpu: () => import('./suites/gpu.js'),
  command: () => import('./suites/command.js'),
  scale: () => import('./suites/scale.js'),
  browser: () => import('./suites/browser.js'),
  size: () => import('./suites/size.js'),
};

const USAGE = `Usage: npm run bench -- [suite...] [options]

Suites (default: all): ${Object.keys(SUITES).join(', ')}

  --peers DIR  the folder of peer programs (see apps/bench/README.md)
  --data DIR   the folder of recordings and UCR sets (likewise)
  --quick      small jobs: a trial, not a measurement
  --unseen     search recordings that nothing is tuned on
  --cache      keep the peers' times and answers in their folder, and reuse them`;

function parseCommandLine() {
  const [folder, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const options = {
    peers: folder,
    data: folder,
    quick: flag,
    unseen: flag,
    cache: flag,
    help: flag,
  };
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (cause) {
    throw new InputError((cause as Error).message);
  }
}

async function main(): Promise<void> {
  const { values, positionals } = parseCommandLine();
  if (values.help) return console.log(USAGE);
  const names = positionals.length > 0 ? positionals : Object.keys(SUITES);
  const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
  if (unknown) throw new InputError(`there is no suite "${unknown}"\n\n${USAGE}`);

  const bench = new Bench(values);
  console.log(`${describeMachine()}\n`);
  if (values.quick) console.log('Quick run: the jobs are smaller than the targets assume.\n');
  if (values.cache) console.log("The peers' times may come from an earlier run.\n");
  for (const name of names) {
    const began = performance.now();
    try {
      const { suite } = await SUITES[name]();
      for await (const table of suite(bench)) console.log(formatTable(table));
    } catch (error) {
      // The other suites are still worth their tables.
      console.error(error);
      bench.fail(`the suite ${name} stopped: ${String(error)}`);
    }
    console.error(`${name} took ${Math.round((performance.now() - began) / 1000)} s`);
  }
  bench.close();
  console.log(bench.summary());
  if (bench.failures.length > 0) process.exitCode = 1;
}

try {
  await (process.argv[2] === FIRST_CALL ? answerFirstCall() : main());
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`bench: ${error.message}`);
  process.exitCode = 2;
}
