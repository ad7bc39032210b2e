import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { expect, test } from 'vitest';
import { chromiumPath, hasChromium } from '../../../test/support/requirements.ts';
import { edf, fixture, npyOf, wav } from './support.ts';

const contents = `
  import { readFile } from '@tswarp/datasets';
  globalThis.firstSample = async (name, bytes) => {
    const file = await readFile(name, new File([new Uint8Array(bytes)], name));
    return (file.kind === 'collection' ? file.series[0] : await file.channels[0].read(0, 1))[0];
  };`;

const FILES = [
  ['a.csv', Buffer.from('\ufeffv\n1,5\n2,5\n', 'utf16le'), 1.5],
  ['a.csv.gz', gzipSync('v\n1.5\n2\n'), 1.5],
  ['a.json', '[1.5, 2]', 1.5],
  ['a.ts', '@data\n1.5,2', 1.5],
  ['a.npy', npyOf('2,', [1.5, 2]), 1.5],
  ['a.wav', wav({ coding: 7, bits: 8 }, [0, 128]), -32124],
  ['a.edf', edf([['A', 1]], 1, [2, 0]), 11],
  ...['lz4.parquet', 'zstd.feather', 'levels.xlsx'].map((name) => [name, fixture(name), 1.234]),
];

test.runIf(hasChromium())('a browser bundle reads a File of every kind', async () => {
  const stdin = { contents, resolveDir: import.meta.dirname };
  const [script] = (await build({ stdin, bundle: true, write: false })).outputFiles;
  const browser = await chromium.launch({ executablePath: chromiumPath });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: script.text });
    for (const [name, content, expected] of FILES) {
      const file = [name, [...Buffer.from(content)]];
      expect(await page.evaluate((args) => globalThis.firstSample(...args), file), name).toBe(
        expected,
      );
    }
  } finally {
    await browser.close();
  }
});
