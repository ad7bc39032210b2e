import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { chromiumPath, hasChromium } from '../../../test/support/requirements.ts';
import { hasAdapter } from './devices.ts';

const here = fileURLToPath(new URL('.', import.meta.url));
const IMPORT = `import { hasHardwareGpu, webgpu } from '@tswarp/webgpu-backend';`;
const TILE = `
  const samples = Float64Array.of(7000.5, 7001, 7003, 6999);
  await webgpu.retain(samples);
  const session = await webgpu.open('float32');
  const into = session.column(4);
  session.tile({ samples, tiles: 1, stride: 1, pitch: 4,  anchor: 1, factor: 2, into });
  const result = (await session.read(into)).join();`;
const TILED = '-1,0,4,-4';
const OPEN = `await webgpu.open('float32').catch((error) => console.log(error.name, error.message));`;
const NO_DRIVER = { VK_DRIVER_FILES: join(here, 'no-driver.json') };
const isLinux = process.platform === 'linux';

function node(args, env = {}) {
  const options = { cwd: here, env: { ...process.env, ...env }, encoding: 'utf8', timeout: 20_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  return { status, stdout, stderr };
}

const run = (script, env) => node(['--input-type=module', '-e', IMPORT + script], env);

const bundle = (script, platform) =>
  buildSync({
    stdin: { contents: IMPORT + script, resolveDir: here },
    bundle: true,
    format: 'esm',
    write: false,
    platform,
  }).outputFiles[0].text;

test.runIf(hasAdapter).each([
  ['a session open and a stream retained', ''],
  ['a session closed', 'session.close();'],
  ['work that is never read', 'session.tile({ ...shape, samples: samples.slice() });'],
  ['a read that nobody awaits', 'session.read(into);'],
])('the process exits by itself with %s', (_, ending) => {
  const shape =
    'const shape = { tiles: 1, stride: 1, pitch: 4, first: 0, anchor: 1, factor: 2, into };';
  const outcome = run(`${TILE} ${shape} ${ending} console.log(result);`);
  expect(outcome).toMatchObject({ status: 0, stdout: `${TILED}\n` });
});

test.runIf(hasAdapter)('an idle backend does not poll', () => {
  const { stdout } = run(`${TILE}
    await new Promise((resolve) => setTimeout(resolve, 100));
    console.log(process.getActiveResourcesInfo().includes('Immediate'));`);
  expect(stdout).toBe('false\n');
});

const QUIETLY_FALSE = { status: 0, stdout: 'false\n', stderr: '' };

test.runIf(process.env.VK_ICD_FILENAMES?.includes('swiftshader'))(
  'a software adapter is no hardware, before or after it is used',
  () => {
    expect(run('console.log(await hasHardwareGpu());')).toEqual(QUIETLY_FALSE);
    expect(run(`${TILE} console.log(await hasHardwareGpu());`).stdout).toBe('false\n');
  },
);

test.runIf(isLinux)('without a driver, asking is quiet and opening names the fix', () => {
  expect(run('console.log(await hasHardwareGpu());', NO_DRIVER)).toEqual(QUIETLY_FALSE);
  expect(run(OPEN, NO_DRIVER).stdout).toMatch(/^BackendError .*no adapter.*driver/);
});

test('without Dawn, asking is quiet and opening names the fix', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tswarp-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const runAlone = (script) => {
    writeFileSync(join(folder, 'main.mjs'), bundle(script, 'node'));
    return node([join(folder, 'main.mjs')], { NODE_PATH: '' });
  };
  expect(runAlone('console.log(await hasHardwareGpu());')).toEqual(QUIETLY_FALSE);
  expect(runAlone(OPEN).stdout).toMatch(/^BackendError .*npm install webgpu/);
});

test.runIf(hasChromium())('a browser bundle runs on navigator.gpu', async () => {
  const script = bundle(`${TILE} document.title = result;`, 'browser');
  expect(script).not.toContain('node:');
  const args = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'];
  const browser = await chromium.launch({ executablePath: chromiumPath, args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const body = `<script type="module">${script}</script>`;
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('http://localhost/');
  await expect.poll(() => page.title(), { timeout: 30_000 }).toBe(TILED);
});
