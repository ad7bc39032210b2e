import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { disagreement } from '../src/agreement.js';
import { times, verdict } from '../src/table.js';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'bench-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (program, ...words) =>
  spawnSync(process.execPath, [program, ...words], { encoding: 'utf8' });

test('without peers, their absence is announced and their columns are empty', () => {
  const { status, stdout } = run(main, 'pair', '--quick');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Hardware: .*cores/);
  expect(stdout).toMatch(/^\| 256 +(\| +){4}(\| [\d.,]+ +){4}\| ≥ 4x +\| (met|\*\*missed)/m);
  expect(stdout).toContain('Answers compared: 8. Failures: 0.');
  expect(stdout).toContain('Missing: python/bin/python');
});

test.skipIf(process.platform === 'win32')('a peer with another answer fails the run', () => {
  const wrongPeer = `#!/usr/bin/env node
    require('node:readline').createInterface(process.stdin).on('line', (line) => {
      require('node:fs').writeFileSync(JSON.parse(line).out, Float64Array.of(1234));
      console.log('{"seconds": 1}');
    });`;
  mkdirSync(join(folder, 'python/bin'), { recursive: true });
  writeFileSync(join(folder, 'python/bin/python'), wrongPeer, { mode: 0o755 });
  const { status, stdout } = run(main, 'pair', '--quick', '--peers', folder);
  expect(status).toBe(1);
  expect(stdout).toMatch(/FAILED: dtw of length 16, aeon: [\d.]+ against 1234/);
});

test('one bundle runs far from node_modules', () => {
  const outfile = join(folder, 'bench.mjs');
  buildSync({
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['webgpu'],
    entryPoints: [main],
    outfile,
  });
  const { status, stdout } = run(outfile, 'threads', '--quick');
  expect(status).toBe(0);
  expect(stdout).toContain('## Threads');
});

test('an unknown suite or option is bad usage', () => {
  const refusal = (text) => ({ status: 2, stderr: expect.stringContaining(text) });
  expect(run(main, 'pairs')).toMatchObject(refusal('no suite "pairs"'));
  expect(run(main, '--fast')).toMatchObject(refusal('--fast'));
});

test('answers agree only within the leeway, and never if NaN or empty', () => {
  expect(disagreement([0, 1], [0, 1 + 1e-12])).toBeUndefined();
  expect(disagreement([0, 1], [0, 1 + 1e-6])).toMatch('1 of 2 values differ');
  expect(disagreement([1, 1], [1, 2], { outliers: 0.5 })).toBeUndefined();
  expect(disagreement(NaN, NaN)).toBe('NaN against NaN');
  expect(disagreement([1], [1, 1])).toBe('1 values against 2');
  expect(disagreement([], [])).toBeDefined();
});

test('a target is met, missed or not measured', () => {
  const results = [4, 3.9, undefined].map((figure) => verdict(figure, times(4)).Result);
  expect(results).toEqual(['met', '**missed**', 'not measured']);
  expect(verdict(26, { atMost: 25, unit: ' kB' }).Result).toBe('**missed**');
});
