import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { ecg } from '@tswarp/datasets';
import { euclidean } from '@tswarp/measures';
import { search } from '@tswarp/search';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  chromiumPath,
  hasChromium,
  hasSharedData,
  sharedData,
} from '../../../test/support/requirements.ts';

const HOSTILE = '=1+1<img src=x onerror=alert(1)>';
const { samples } = ecg(4000, { seed: 3 });

describe.runIf(hasChromium())('the built playground', () => {
  let browser, server, page, origin;
  const [requests, faults] = [[], []];

  const settled = async () => {
    await page.waitForSelector('#status[aria-busy=false]', { state: 'attached', timeout: 120_000 });
    return page.textContent('#status');
  };

  async function drop(name, text) {
    const dataTransfer = await page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await page.dispatchEvent('body', 'drop', { dataTransfer });
    await settled();
  }

  async function drag(selector, ...points) {
    await page.locator(selector).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    for (const [k, [across, down = 0.5]] of points.entries()) {
      await page.mouse.move(x + across * width, y + down * height);
      if (k === 0) await page.mouse.down();
    }
    await page.mouse.up();
    return settled();
  }

  const select = (from, to) => drag('#close-up .tswarp-canvas', [from], [to]);

  async function exported(format) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.click(`[data-export=${format}]`),
    ]);
    return readFileSync(await download.path(), 'utf8');
  }

  async function shownMatches() {
    const lines = (await exported('csv')).trim().split('\n').slice(1);
    return lines
      .map((line) => line.split(',').map(Number))
      .map(([start, end, distance]) => ({ start, end, distance }));
  }

  async function choose(name, value) {
    await page.selectOption(`[name=${name}]`, value);
    return settled();
  }

  beforeAll(async () => {
    server = await preview({
      root: join(import.meta.dirname, '..'),
      preview: { host: '127.0.0.1', port: 0 },
    });
    [origin] = server.resolvedUrls.local;
    browser = await chromium.launch({ executablePath: chromiumPath });
    page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
    page
      .context()
      .on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
    for (const name of ['dialog', 'pageerror']) page.on(name, (fault) => faults.push(fault));
    await page.goto(origin);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  test('opens on matches in an example, without cross-origin isolation', async () => {
    await page.waitForSelector('tbody tr', { timeout: 120_000 });
    expect(await settled()).toMatch(/^10 matches.*wasm/);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  });

  test('a long search can be stopped, and a new request replaces it', async () => {
    await page.selectOption('[name=measure]', 'soft-dtw');
    await page.click('#stop');
    expect(await settled()).toBe('Stopped');
    await page.selectOption('[name=measure]', 'twe');
    expect(await choose('measure', 'dtw')).toMatch(/^10 matches/);
    expect(await page.isHidden('#error')).toBe(true);
  });

  test("a dragged shape in a dropped file has the library's matches, under each setting", async () => {
    await drop(`${HOSTILE}.csv`, `<b>lead\n${samples.join('\n')}`);
    expect(await page.textContent('#name')).toBe(`${HOSTILE}.csv`);
    await select(0.2, 0.3);
    const [{ start, end }] = await shownMatches();
    const expected = async (options) =>
      (await search(samples, samples.slice(start, end), { top: 10, ...options })).matches;
    expect(await shownMatches()).toEqual(await expected({}));
    await choose('window', '2%');
    expect(await choose('backend', 'js')).toContain('js');
    expect(await shownMatches()).toEqual(await expected({ window: '2%' }));
    await choose('backend', 'auto');
    await choose('measure', 'euclidean');
    expect(await page.isDisabled('[name=window]')).toBe(true);
    expect(await shownMatches()).toEqual(await expected({ measure: euclidean }));
  });

  test('every measure finds matches', async () => {
    for (const measure of await page.locator('[name=measure] option').allTextContents()) {
      expect(await choose('measure', measure), measure).toMatch(/^\d+ match/);
    }
    await choose('measure', 'dtw');
  });

  test('shapes are labelled and segmented, and labels stay text in every export', async () => {
    await page.fill('#label', HOSTILE);
    await page.press('#label', 'Enter');
    await page.click('#segment');
    expect(await settled()).toMatch(/^\d+ segments/);
    await page.fill('#kept', '3');
    expect(await page.locator('tbody td:first-child').allTextContents()).toEqual([
      HOSTILE,
      HOSTILE,
      HOSTILE,
    ]);
    expect((await exported('csv')).split(`"'${HOSTILE}"`)).toHaveLength(4);
    for (const format of ['svg', 'html']) {
      const text = await exported(format);
      expect(text).toContain('3 segments');
      expect(text).not.toContain('<img');
    }
    expect(await page.locator('main img').count()).toBe(0);
  });

  test('a drawn shape is found', async () => {
    const peak = (i) => Math.max(0, 1 - Math.abs(i - 3128) / 128);
    await drop('peak.txt', samples.map((value, i) => value / 50 + peak(i)).join('\n'));
    await page.fill('#drawn-length', '250');
    await drag('#pad', [0.02, 0.9], [0.5, 0.1], [0.98, 0.9]);
    expect(Math.abs((await shownMatches())[0].start - 3000)).toBeLessThan(30);
  });

  test('times that start over are refused, until the order is kept', async () => {
    const rows = Array.from({ length: 60 }, (_, i) => `${i % 30},${Math.sin(i)}`);
    await drop('twice.csv', `time,level\n${rows.join('\n')}`);
    expect(await page.textContent('#error')).toContain('--keep-order');
    await page.selectOption('[name=keepOrder]', 'yes');
    await settled();
    expect(await page.textContent('#facts')).toContain('60 samples');
    await page.click('#reading summary');
  });

  test('channels, times and gaps are shown', async () => {
    const rows = [...samples].map(
      (value, i) =>
        `${new Date(1e12 + i * 1000).toISOString()};${i === 1000 ? -200 : value};${-value}`,
    );
    await drop('two.csv', `time;up;down\n${rows.join('\n')}`);
    await page.click('#reading summary');
    await page.fill('[name=missing]', '-200');
    await page.press('[name=missing]', 'Tab');
    await settled();
    await page.selectOption('#channel', 'all');
    await settled();
    await select(0.4, 0.6);
    expect(await page.textContent('#error')).toContain('has a gap');
    expect(await select(0.2, 0.3)).toContain('skipped for gaps');
    expect(await page.textContent('#close-up')).toMatch(/up.*down.*2001-09-09T/);
    expect(await exported('csv')).toMatch(/startTime,endTime\n.*2001-09-09T/);
  });

  test('a file that cannot be read gets a message, and the stream stays', async () => {
    await drop('empty.csv', '');
    expect(await page.textContent('#error')).toBe('empty.csv: it is empty');
    expect(await page.textContent('#name')).toBe('two.csv');
    expect(await select(0.2, 0.3)).toMatch(/^10 matches/);
  });

  test.runIf(hasSharedData())('a WFDB header opens together with its data', async () => {
    await page.setInputFiles(
      '#files',
      ['119.hea', '119.dat'].map((name) => join(sharedData, 'streams/mitdb', name)),
    );
    await settled();
    expect(await page.textContent('#facts')).toBe('650,000 samples at 360 Hz');
  });

  test.each(['levels.xlsx', 'lz4.parquet', 'zstd.feather'])(
    'the reader of %s loads when it is needed',
    async (name) => {
      await page.setInputFiles(
        '#files',
        join(import.meta.dirname, '../../../packages/datasets/test/fixtures', name),
      );
      await settled();
      expect(await page.textContent('.source')).toMatch(new RegExp(`${name}\\s+4 samples`));
    },
  );

  test('it fits a phone', async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('it has fetched only its own files, and neither page nor worker can send anything', async () => {
    expect(faults).toEqual([]);
    const isOwn = (line) =>
      /^GET (blob:|data:)/.test(line) || /^GET (assets\/[\w.-]+)?$/.test(line.replace(origin, ''));
    expect(requests.filter((line) => !isOwn(line))).toEqual([]);
    const received = [];
    const listener = createServer(({ url }, response) => response.end(String(received.push(url))));
    await new Promise((resolve) => listener.listen(0, '127.0.0.1', resolve));
    const send = (url) =>
      fetch(url, { mode: 'no-cors' }).then(
        () => 'sent',
        () => 'refused',
      );
    for (const scope of [page, page.workers()[0]]) {
      expect(await scope.evaluate(send, `http://127.0.0.1:${listener.address().port}/`)).toBe(
        'refused',
      );
    }
    listener.close();
    expect(received).toEqual([]);
  });
});
