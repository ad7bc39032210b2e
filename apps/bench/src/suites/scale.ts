import { mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Suite } from '../bench.js';
import { locate } from '../installed.js';
import { clusterTables } from './scale/cluster.js';
import { Desk } from './scale/desk.js';
import { longFiles } from './scale/long-files.js';

export const suite: Suite = async function* (bench) {
  const url = locate(bench, '@tswarp/cli/bin/tswarp.js');
  if (!url) return;
  const longest = bench.quick ? 20e6 : 2000e6;
  const { bavail, bsize } = statfsSync(tmpdir());
  // The stream and its profile, both float32.
  if (bavail * bsize < 9 * longest)
    return bench.missing(`${9e-9 * longest} GB free in ${tmpdir()}`);
  const desk = new Desk(fileURLToPath(url), mkdtempSync(join(tmpdir(), 'tswarp-scale-')));
  try {
    yield await longFiles(bench, desk, [longest, longest / 10, longest / 100]);
    yield* clusterTables(bench, desk, longest / 10);
  } finally {
    rmSync(desk.folder, { recursive: true });
  }
};
