import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, extname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { randomWalk } from '@tswarp/datasets';
import { plotMatches, toHtml } from '@tswarp/plot';
import { search } from '@tswarp/search';
import type * as Esbuild from 'esbuild';
import type * as Playwright from 'playwright-core';
import type { Bench, Suite } from '../bench.js';
import { importInstalled, locate } from '../installed.js';
import { count, goal, type Row, type Table } from '../table.js';
import { calls, QUERY } from './browser/calls.js';
import { caseNames, sweep } from './measures/sweep.js';
import { sweepTables } from './measures/tables.js';

/** The playground first shows its example's query, with twice its length on each side. */
const SHOWN = 5 * QUERY;
const MARGINS = { left: 56, right: 8 };
const TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

type Calls = { calls: typeof calls; sweep: typeof sweep };
const SIZES = { dtw: [16, 256, 2560], search: [1000, 1e6, 1e7], matrix: [4, 100, 1000] };

const findChromium = () =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'google-chrome'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

async function serve(playground: URL, script: string) {
  const server = createServer(({ url = '/' }, response) => {
    response.setHeader('content-type', TYPES[extname(url)] ?? 'text/html');
    if (url.startsWith('/calls')) return response.end(url === '/calls.js' ? script : '');
    const file = new URL(`dist${url === '/' ? '/index.html' : url}`, playground);
    return /^\/(assets\/[\w-]+\.\w+)?$/.test(url) && existsSync(file)
      ? response.end(readFileSync(file))
      : response.writeHead(404).end();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** In the page: the milliseconds from the next release of the pointer to the frame with its result. */
function armStopwatch() {
  const status = document.querySelector('#status')!;
  const shown = new Promise<number>((resolve) => {
    const watch = ({ timeStamp }: Event) => {
      const stop = () => resolve(performance.now() - timeStamp);
      const observer = new MutationObserver(() => {
        if (status.ariaBusy === 'false') requestAnimationFrame(() => setTimeout(stop));
      });
      observer.observe(status, { attributes: true });
    };
    addEventListener('pointerup', watch, { once: true, capture: true });
  });
  return { shown };
}

async function timeGestures(bench: Bench, page: Playwright.Page, origin: string): Promise<Table> {
  const rows: Row[] = [];
  const all: number[] = [];
  await page.goto(origin);
  for (const example of ['ecg', 'walk']) {
    if (rows.length > 0) await page.selectOption('#example', example);
    await page.waitForSelector('#status:has-text("matches")');
    const opening = Number(
      /in ([\d,]+) ms/.exec(await page.innerText('#status'))![1].replace(',', ''),
    );
    const times = [];
    for (const start of [20, 180, 340, 700, 860, 1000]) {
      const { x, y, width } = (await page.locator('#close-up .tswarp-canvas').boundingBox())!;
      const moveTo = (sample: number) =>
        page.mouse.move(
          x + MARGINS.left + ((sample + 0.5) / SHOWN) * (width - MARGINS.left - MARGINS.right),
          y + 90,
        );
      await moveTo(start);
      await page.mouse.down();
      await moveTo(start + QUERY - 1);
      const stopwatch = await page.evaluateHandle(armStopwatch);
      await page.mouse.up();
      times.push(await stopwatch.evaluate(({ shown }) => shown));
      const cells = await page.locator('tbody tr').first().locator('td').allTextContents();
      const [, from, to] = cells.map((cell) => Number(cell.replaceAll(',', '')));
      bench.agree('The length of the dragged query', to - from, QUERY);
    }
    all.push(...times.sort((a, b) => a - b));
    rows.push({
      Example: example,
      'Opening search, ms': opening,
      'Fastest, ms': times[0],
      'Median, ms': (times[2] + times[3]) / 2,
      'Slowest, ms': times.at(-1),
    });
  }
  return {
    title: 'The playground',
    note: `Six drags over ${QUERY} of 1,000,000 samples, each timed once, from the release to the frame with
      the 10 best DTW matches. The page runs the opening search itself; the first one also compiles.`,
    rows,
    goals: [goal('The slowest drag', Math.max(...all), { atMost: 300, unit: ' ms' })],
  };
}

async function timePicture(bench: Bench, page: Playwright.Page): Promise<Table> {
  const stream = randomWalk(bench.quick ? 2e6 : 1e7);
  const query = randomWalk(QUERY, { seed: 2 });
  const { matches } = await search(stream, query, { top: 10 });
  const { seconds, answer: html } = await bench.time(async () =>
    toHtml(await plotMatches(stream, query, matches)),
  );
  const folder = mkdtempSync(join(tmpdir(), 'tswarp-bench-'));
  try {
    writeFileSync(join(folder, 'plot.html'), html);
    await page.goto(pathToFileURL(join(folder, 'plot.html')).href);
    const [opening, zooming] = await page.evaluate(async () => {
      const painted = () =>
        new Promise<number>((resolve) =>
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
        );
      const opened = await painted();
      for (let i = 0; i < 12; i++) {
        document.querySelector<HTMLElement>('[title="Zoom out"]')!.click();
        await painted();
      }
      return [opened, (performance.now() - opened) / 12];
    });
    const row = {
      Samples: count(stream.length),
      'Making, ms': 1000 * seconds,
      MB: html.length / 1e6,
      'Opening, ms': opening,
      'A zoom step, ms': zooming,
    };
    return {
      title: 'An HTML picture',
      note: 'Ten matches in a random walk. A zoom step includes the wait for a frame.',
      rows: [row],
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function timeCalls(
  bench: Bench,
  browser: Playwright.Browser,
  origin: string,
): Promise<Table> {
  const rows: Row[] = [];
  for (const [name, sizes] of Object.entries(SIZES)) {
    for (const size of bench.quick ? sizes.slice(0, 2) : sizes) {
      const page = await browser.newPage();
      await page.goto(`${origin}/calls`);
      const { answer, first, warm } = await page.evaluate(
        async ([url, call, input]) => {
          const action = ((await import(url)) as Calls).calls[call](input);
          const began = performance.now();
          const value = await action();
          const warmed = performance.now();
          // A page's clock is too coarse for one short call.
          let runs = 0;
          for (; runs === 0 || performance.now() - warmed < 300; runs++) await action();
          return {
            answer: value,
            first: warmed - began,
            warm: (performance.now() - warmed) / runs,
          };
        },
        ['/calls.js', name, size] as const,
      );
      await page.close();
      bench.agree(`${name} of size ${size} in Chromium`, answer, await calls[name](size)());
      rows.push({ Call: name, Size: count(size), 'First call, ms': first, 'Warm, ms': warm });
    }
  }
  return {
    title: 'Library calls in Chromium',
    note: `A new page each, without cross-origin isolation. The size is the length of a pair, the length of
      a stream with a query of ${QUERY}, or the number of series of 128. A warm time is a mean.`,
    rows,
  };
}

async function sweepPage(bench: Bench, page: Playwright.Page, origin: string): Promise<Table[]> {
  await page.goto(`${origin}/calls`);
  const cells = [];
  for (const name of caseNames) {
    const own = await page.evaluate(
      async ([url, use, sizes]) => ((await import(url)) as Calls).sweep(use, sizes),
      ['/calls.js', name, bench.quick ? 1 : 3] as const,
    );
    for (const { job, size, answer } of await sweep(name, 1)) {
      const inPage = own.find((cell) => cell.job === job && cell.size === size)!;
      bench.agree(`${job} of ${name} in Chromium`, inPage.answer, answer);
    }
    cells.push(...own);
  }
  return sweepTables(cells, 'in Chromium');
}

export const suite: Suite = async function* (bench) {
  const esbuild = await importInstalled<typeof Esbuild>(bench, 'esbuild');
  const playwright = await importInstalled<{ default: typeof Playwright }>(
    bench,
    'playwright-core',
  );
  const playground = locate(bench, '@tswarp/playground/package.json');
  const executablePath = findChromium() ?? bench.missing('chromium on the PATH');
  if (!esbuild || !playwright || !playground || !executablePath) return;
  const entryPoints = [fileURLToPath(new URL('browser/calls.js', import.meta.url))];
  const { outputFiles } = await esbuild.build({
    entryPoints,
    bundle: true,
    format: 'esm',
    write: false,
  });
  const browser = await playwright.default.chromium.launch({ executablePath });
  const { server, origin } = await serve(playground, outputFiles[0].text);
  try {
    const page = await browser.newPage({ viewport: { width: 1480, height: 1000 } });
    yield await timeGestures(bench, page, origin);
    yield await timePicture(bench, page);
    await page.close();
    yield await timeCalls(bench, browser, origin);
    yield* await sweepPage(bench, await browser.newPage(), origin);
  } finally {
    await browser.close();
    server.close();
  }
};
