import { plotMatches, toHtml, toSvg } from '@tswarp/plot';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { chromiumPath, hasChromium } from '../../../test/support/requirements.ts';
import { everyPicture, HOSTILE, wave } from './support.ts';

describe.runIf(hasChromium())('in Chromium', () => {
  let browser;
  beforeAll(async () => void (browser = await chromium.launch({ executablePath: chromiumPath })));
  afterAll(() => browser?.close());

  async function open(html) {
    const page = await browser.newPage();
    const events = [];
    for (const name of ['request', 'dialog', 'pageerror', 'console'])
      page.on(name, (event) => events.push([name, event]));
    await page.setContent(html);
    return { page, events };
  }

  test('every page keeps hostile labels as text, and loads nothing', async () => {
    for (const picture of await everyPicture(HOSTILE)) {
      const { page, events } = await open(toHtml(picture));
      expect(await page.textContent('h1')).toBe(HOSTILE);
      expect(await page.locator('.tswarp-canvas > g').count()).toBe(picture.panels.length);
      expect(await page.locator('img').count()).toBe(0);
      expect(events).toEqual([]);
      await page.close();
    }
  });

  test('every SVG is well-formed, even with characters that XML cannot hold', async () => {
    const { page } = await open('');
    for (const picture of await everyPicture(`${HOSTILE}\0\ud800\uffff`)) {
      const parsed = await page.evaluate((svg) => {
        const root = new DOMParser().parseFromString(svg, 'image/svg+xml');
        return [
          root.querySelectorAll('parsererror, img, script').length,
          root.querySelector('title').textContent,
        ];
      }, toSvg(picture));
      expect(parsed).toEqual([0, `${HOSTILE}\ufffd\ufffd\ufffd`]);
    }
  });

  test('a row of the table, the wheel, a drag and a double click move the close-up', async () => {
    const matches = [1000, 1_500_000].map((start) => ({ start, end: start + 100, distance: 1 }));
    const { page, events } = await open(toHtml(await plotMatches(wave(2e6), wave(100), matches)));
    const closeUp = page.locator('section').nth(1);
    async function sampleAt(x) {
      await closeUp.locator('.tswarp-canvas').hover({ position: { x, y: 90 } });
      const [, sample, value] = /sample ([\d,]+) · (.*)/.exec(
        await closeUp.locator('output').textContent(),
      );
      return { sample: Number(sample.replaceAll(',', '')), value: Number(value) };
    }
    const size = async () => (await sampleAt(900)).sample - (await sampleAt(300)).sample;
    await page.locator('tbody tr').nth(1).click();
    const { sample, value } = await sampleAt(630);
    expect(Math.abs(sample - 1_500_050)).toBeLessThan(50);
    expect(value).toBeCloseTo(Math.sin(sample / 9), 6);

    const before = await size();
    await page.mouse.wheel(0, -500);
    await expect.poll(size, { timeout: 20_000 }).toBeLessThan(before / 2);
    const grabbed = (await sampleAt(300)).sample;
    await page.mouse.down();
    await sampleAt(900);
    await page.mouse.up();
    expect(Math.abs((await sampleAt(900)).sample - grabbed)).toBeLessThanOrEqual(1);
    await closeUp.locator('.tswarp-canvas').dblclick({ position: { x: 100, y: 90 } });
    expect((await sampleAt(630)).sample).toBeLessThan(2000);
    expect(events).toEqual([]);
  });
});
