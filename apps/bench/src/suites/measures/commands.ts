// Every command but `worker`, which the suite `scale` times, as a whole process on CSV files.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { assembly, cbf, CBF_SHAPES, POSE_COLUMNS } from '@tswarp/datasets';
import type { Bench } from '../../bench.js';
import { locate } from '../../installed.js';
import { count, type Row, type Table } from '../../table.js';
import { queries, walk } from '../../workloads.js';

const SIZES = {
  Tiny: { samples: 1000, length: 16, series: 6 },
  Usual: { samples: 100_000, length: 1000, series: 100 },
  Tenfold: { samples: 1_000_000, length: 10_000, series: 1000 },
};

type Size = typeof SIZES.Tiny;

const commands = ({ samples }: Size) => [
  'info stream.csv',
  `generate ecg --out ecg.csv --length ${samples}`,
  'search stream.csv query.csv --top 10',
  'search stream.csv query.csv --top 10 --plot search.html',
  'search poses.csv --query-range 100:228 --space pose',
  'profile stream.csv query.csv --out profile.npy',
  'segment stream.csv --shape one=query.csv',
  'watch query.csv --max-distance 2 < stream.csv',
  'ucr-dtw stream.csv query.csv 128 0.1',
  'ucr-ed stream.csv query.csv 128',
  'distance a.csv b.csv',
  'distance a.csv b.csv --path --plot path.svg',
  'matrix train.csv --window 10% --out matrix.npy',
  'index train.csv --out train.tsidx',
  'nearest train.csv test.csv',
  'nearest train.tsidx test.csv',
  'classify train.csv test.csv',
  'classify train.csv test.csv --tune',
  'cluster train.csv --window 10% --clusters 3',
  'cluster train.csv --window 10% --clusters 3 --method medoids',
  'average train.csv --out average.csv',
  'demo',
];

function files({ samples, length, series }: Size): Record<string, string[]> {
  const workload = walk(samples);
  const [a, b] = queries(workload, length, 2);
  const numbers = (values: Float64Array) => Array.from(values, (value) => value.toFixed(4));
  const labelled = (first: number) =>
    Array.from({ length: series }, (_, k) =>
      [k % 3, ...numbers(cbf(CBF_SHAPES[k % 3], { seed: first + k }))].join(),
    );
  const { channels } = assembly({ cycles: Math.ceil(samples / 15_000) }).stream;
  const poses = Array.from(channels[0], (_, i) => channels.map((all) => all[i].toFixed(5)).join());
  return {
    'stream.csv': numbers(workload.stream),
    'query.csv': numbers(queries(workload, 128, 1)[0]),
    'poses.csv': [POSE_COLUMNS.join(), ...poses],
    'a.csv': numbers(a),
    'b.csv': numbers(b),
    'train.csv': labelled(0),
    'test.csv': labelled(series),
  };
}

export function commandTimes(bench: Bench): Table | undefined {
  const url = locate(bench, '@tswarp/cli/bin/tswarp.js');
  if (!url) return undefined;
  const rows: Row[] = commands(SIZES.Tiny).map((line) => ({
    Command: `\`${line.replace(/ --length \d+/, '')}\``,
  }));
  for (const [name, size] of Object.entries(SIZES).slice(0, bench.quick ? 1 : 3)) {
    const cwd = mkdtempSync(join(tmpdir(), 'tswarp-bench-'));
    try {
      for (const [file, lines] of Object.entries(files(size)))
        writeFileSync(join(cwd, file), `${lines.join('\n')}\n`);
      commands(size).forEach((line, k) => {
        const [words, source] = line.split(' < ');
        const input = source && readFileSync(join(cwd, source));
        const began = performance.now();
        const { status, stderr } = spawnSync(
          process.execPath,
          [fileURLToPath(url), ...words.split(' ')],
          { cwd, input, stdio: ['pipe', 'ignore', 'pipe'], encoding: 'utf8' },
        );
        rows[k][name] = (performance.now() - began) / 1000;
        if (status !== 0) bench.fail(`tswarp ${line}: ${stderr}`);
      });
    } finally {
      rmSync(cwd, { recursive: true });
    }
  }
  const each = (field: keyof Size) =>
    Object.values(SIZES)
      .map((size) => count(size[field]))
      .join(' / ');
  return {
    title: 'Every command',
    note: `Seconds for one run of the whole process, on all cores, slowest first. A stream has
      ${each('samples')} samples (of poses, about a tenth) and a query 128; a pair has
      ${each('length')} each; a collection has ${each('series')} series of 128.`,
    rows: rows.sort((a, b) => Number(b.Tenfold ?? b.Tiny) - Number(a.Tenfold ?? a.Tiny)),
  };
}
