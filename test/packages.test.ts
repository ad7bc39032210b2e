// The routes by which users get tswarp, each in an empty folder outside the checkout.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { available, chromiumPath, hasChromium } from './support/requirements.ts';

const root = join(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'tswarp-packages-'));
const names = readdirSync(join(root, 'packages'));
const tool = (name) => join(root, 'node_modules/.bin', name);
const tarball = (name) => join(scratch, `${name}.tgz`);
/** Without what `npm test` tells its scripts about this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|user_agent))/.test(name),
  ),
);
const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout;
const node = (cwd, code) => run(cwd, process.execPath, '--input-type=module', '-e', code);

/** A new project that depends on one package. Those that it needs in turn come from tarballs too. */
async function projectWith(name, source = `file:${tarball(name)}`) {
  const folder = mkdtempSync(join(scratch, 'project-'));
  const overrides = Object.fromEntries(
    names
      .filter((other) => other !== name)
      .map((other) => [`@tswarp/${other}`, `file:${tarball(other)}`]),
  );
  const dependencies = { [name === 'tswarp' ? name : `@tswarp/${name}`]: source };
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ type: 'module', dependencies, overrides }),
  );
  await run(
    folder,
    'npm',
    'install',
    '--omit=optional',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
  );
  return folder;
}

beforeAll(async () => {
  const folders = [...names.map((name) => ['packages', name]), ['apps', 'cli']];
  for (const [group, name] of folders)
    await run(join(root, group, name), tool('pnpm'), 'pack', '--out', tarball(name));
});

afterAll(() => rmSync(scratch, { recursive: true }));

test.concurrent.each(names)('%s has correct exports and types', async (name) => {
  expect(await run(root, tool('publint'), '--strict', tarball(name))).toContain('All good');
  const report = await run(
    root,
    tool('attw'),
    '--profile',
    'esm-only',
    '--format',
    'ascii',
    tarball(name),
  );
  expect(report).toContain('node16 (from ESM): 🟢');
});

test('measures works with only its own dependencies', async () => {
  const folder = await projectWith('measures');
  expect(readdirSync(join(folder, 'node_modules/@tswarp'))).toEqual([
    'core',
    'js-backend',
    'measures',
    'wasm-backend',
  ]);
  expect(
    await node(
      folder,
      "import { dtw } from '@tswarp/measures'; console.log(String(dtw([0, 1], [0, 0, 4])))",
    ),
  ).toBe('3\n');
});

describe('search', () => {
  const SEARCH = `
    import { search } from '@tswarp/search';
    let matches, threads, backend;
    // A quick machine finishes a short job before its worker has started.
    for (let length = 2e6; length <= 32e6 && threads !== 2; length *= 2) {
      const stream = Float64Array.from({ length }, (_, i) => Math.sin(i * i * 0.37));
      ({ matches, threads, backend } = await search(stream, stream.slice(900, 964), { top: 9, threads: 2 }));
    }
    const report = [matches[0].start, threads, backend, Boolean(globalThis.crossOriginIsolated)].join(' ');`;
  let folder;
  beforeAll(async () => {
    folder = await projectWith('search');
  });

  test('runs on threads in Node', async () => {
    expect(await node(folder, `${SEARCH} console.log(report);`)).toBe('900 2 wasm false\n');
  });

  test.runIf(hasChromium())(
    'runs on workers in a Vite build, without cross-origin isolation',
    async () => {
      writeFileSync(
        join(folder, 'main.js'),
        `${SEARCH} document.body.innerHTML = '<output>' + report + '</output>';`,
      );
      writeFileSync(
        join(folder, 'index.html'),
        '<!doctype html><script type="module" src="/main.js"></script>',
      );
      const config = { root: folder, configFile: false, logLevel: 'error' };
      await build(config);
      const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
      const browser = await chromium.launch({ executablePath: chromiumPath });
      try {
        const page = await browser.newPage();
        await page.goto(server.resolvedUrls.local[0]);
        expect(await page.textContent('output', { timeout: 120_000 })).toBe('900 2 wasm false');
      } finally {
        await browser.close();
        await server.close();
      }
    },
  );
});

describe('the command runs the main job on threads', () => {
  async function expectSearch(folder) {
    const tswarp = (line) =>
      run(folder, join(folder, 'node_modules/.bin/tswarp'), ...line.split(' '));
    await tswarp('generate ecg --length 8000000 --out ecg.f32');
    const { matches, threads } = JSON.parse(
      await tswarp('search ecg.f32 --query-range 1000:1300 --top 20 --threads 2 --json'),
    );
    expect([matches.length, matches[0].start, threads]).toEqual([20, 1000, 2]);
  }

  test('from a tarball', async () => expectSearch(await projectWith('cli')));

  test.runIf(available('a git checkout', existsSync(join(root, '.git'))))(
    'from a git URL',
    { timeout: 400_000 },
    async () => {
      await expectSearch(await projectWith('tswarp', `git+${pathToFileURL(root).href}`));
    },
  );
});
