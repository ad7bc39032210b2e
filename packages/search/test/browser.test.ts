import { createServer } from 'node:http';
import { search } from '@tswarp/search';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.ts';
import { chromiumPath, hasChromium } from '../../../test/support/requirements.ts';

const contents = `
  import { search } from '@tswarp/search';
  import { webgpu } from '@tswarp/webgpu-backend';
  import { seeded } from '../../../test/support/random.ts';
  globalThis.run = (length, { onGpu, ...options }) =>
    search(seeded(1).noise(length), seeded(2).noise(64), { ...options, ...(onGpu && { backend: webgpu }) });`;

describe.runIf(hasChromium())('in Chromium', () => {
  let browser, server;

  beforeAll(async () => {
    const stdin = { contents, resolveDir: import.meta.dirname };
    const [script] = (await build({ stdin, bundle: true, write: false })).outputFiles;
    server = createServer(({ url }, response) => {
      if (url === '/app.js')
        return response.setHeader('content-type', 'text/javascript').end(script.text);
      if (url === '/strict') response.setHeader('content-security-policy', "script-src 'self'");
      response.setHeader('content-type', 'text/html').end('<script src="/app.js"></script>');
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const args = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'];
    browser = await chromium.launch({ executablePath: chromiumPath, args });
  });

  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  test.each([
    [
      'workers need no cross-origin isolation',
      '/',
      1e6,
      { threads: 2 },
      { backend: 'wasm', threads: 2 },
    ],
    ['WebGPU runs when it is named', '/', 3000, { onGpu: true }, { backend: 'webgpu' }],
    [
      'a policy against WebAssembly and workers is survived',
      '/strict',
      40_000,
      { threads: 2 },
      { backend: 'js', threads: 1 },
    ],
  ])('%s', async (_, path, length, options, report) => {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
    const result = await page.evaluate(
      (args) => globalThis.run(...args),
      [length, { ...options, top: 3 }],
    );
    const { matches } = await search(seeded(1).noise(length), seeded(2).noise(64), { top: 3 });
    expect(result).toMatchObject({ ...report, matches });
  });
});
