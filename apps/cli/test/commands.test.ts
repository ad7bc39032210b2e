import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.ts';
import {
  hasChromium,
  hasSharedData,
  offerSoftwareAdapter,
  sharedData,
} from '../../../test/support/requirements.ts';
import { workspace } from './support.ts';

const { folder, shell, json, save } = workspace();

const QUERY = [0, 1, 3, 2, 5, 1, 0, 2];
const STREAM = [4, 0, 4, 1, 1, 5, 2, 0, ...QUERY, 3, 3, 0, 4];
save('q.txt', QUERY.join('\n'));
save('t.txt', STREAM.join('\n'));
const day = (i) => `2024-03-${String(i + 1).padStart(2, '0')}`;
const dated = STREAM.map((value, i) => `${day(i)};${i === 0 ? '' : `${value},5`};${(i * 7) % 5}`);
save('dated.csv', ['Date;Level;Other', ...dated.toReversed()].join('\r\n'));

describe('search', () => {
  test('gives matches, backend and times as JSON', async () => {
    expect(await json('tswarp search t.txt q.txt --window 25% --backend js')).toEqual({
      matches: [{ start: 8, end: 16, distance: expect.closeTo(0, 9) }],
      skipped: 0,
      approximate: false,
      backend: 'js',
      threads: 1,
      seconds: { read: expect.any(Number), compute: expect.any(Number) },
    });
  });

  test('reads standard input, and a pipe by name', async () => {
    const { matches } = await json('cat t.txt | tswarp search - <(cat q.txt)');
    expect(matches[0].start).toBe(8);
  });

  test('orders rows, skips gaps, shows times and says so', async () => {
    const { stdout, stderr } = await shell('tswarp search dated.csv q.txt --columns level --csv');
    expect(stdout).toMatch(
      /^start,end,distance,startTime,endTime\n8,16,[^,]+,2024-03-09,2024-03-16\n$/,
    );
    expect(stderr).toMatch(/put in time order\n.*skipped 1 window with a gap\n$/);
  });

  test('prints a table, and pruning counts on request', async () => {
    const { stdout } = await shell('tswarp search t.txt --query-range 8:16 --pruning');
    expect(stdout).toMatch(/^1 +8 +16 +0\.000000 +▁▂▅▄█▂▁▄$/m);
    expect(stdout).toMatch(/^stage +windows +share$/m);
  });

  test('passes on the measure and the selection', async () => {
    const options = '--measure euclidean --normalize none --max-distance 7 --overlap 1';
    const { matches } = await json(`tswarp search t.txt q.txt ${options}`);
    const distanceAt = (start) => Math.hypot(...QUERY.map((q, i) => q - STREAM[start + i]));
    const expected = [...Array(13).keys()].filter((start) => distanceAt(start) <= 7);
    expect(matches.map(({ start }) => start).toSorted((a, b) => a - b)).toEqual(expected);
  });

  test('reads a long stream as it goes', async () => {
    save('long.f32', Float32Array.from(seeded(1).walk(4_300_000)));
    const { matches } = await json('tswarp search long.f32 --query-range 4299000:4299128');
    expect(matches[0].start).toBe(4_299_000);
  });
});

describe.runIf(hasSharedData())('the twenty best heartbeats', () => {
  const command = `tswarp search "${sharedData}streams/mitdb/119.hea" --columns MLII --query-range 108494:108674 --top 20`;
  offerSoftwareAdapter();

  // Chromium brings the software adapter.
  test.each(hasChromium() ? ['js', 'webgpu'] : ['js'])(
    'are the same on wasm and %s',
    async (backend) => {
      const [wasm, other] = await Promise.all(
        ['wasm', backend].map((name) => json(`${command} --backend ${name}`)),
      );
      expect(wasm.matches).toHaveLength(20);
      expect(wasm.matches[0]).toEqual({
        start: 108_494,
        end: 108_674,
        distance: expect.closeTo(0, 9),
      });
      expect(other).toMatchObject({ backend, matches: wasm.matches });
    },
  );
});

test('profile writes a distance for every start, and NaN at a gap', async () => {
  const options = '--columns 1 --measure euclidean --normalize none --out p.csv';
  expect(await json(`tswarp profile dated.csv q.txt ${options}`)).toMatchObject({
    length: 13,
    skipped: 1,
  });
  const [first, ...rest] = readFileSync(join(folder, 'p.csv'), 'utf8')
    .trim()
    .split('\n')
    .map(Number);
  const distanceAt = (start) => Math.hypot(...QUERY.map((q, i) => q - STREAM[start + i] - 0.5));
  expect(first).toBeNaN();
  expect(rest).toEqual(Array.from({ length: 12 }, (_, i) => expect.closeTo(distanceAt(i + 1), 9)));
});

test.each([
  ['0 1 1', '0 0 1', '', 0],
  ['0 1 1', '0 0 1', '--window 0', 1],
  ['0 0', '3 4', '--measure euclidean', 5],
  ['1e-9 3e-9 2e-9', '1 3 2', '--normalize z', 0],
])('the distance of %s and %s %s', async (a, b, options, expected) => {
  const { distance } = await json(`tswarp distance <(echo ${a}) <(echo ${b}) ${options}`);
  expect(distance).toBeCloseTo(expected, 9);
});

test('generate gives one series in every format', async () => {
  const generate = 'tswarp generate walk --length 70000 --seed 5';
  await shell(`${generate} > w.txt; ${generate} --out w.npy`);
  expect((await json('tswarp distance w.txt w.npy --measure euclidean')).distance).toBe(0);
});

test('the demo finds ectopic beats', async () => {
  expect((await shell('tswarp demo')).stdout).toMatch(/10 of the 10 best matches .* are ectopic/);
});

test.each(['ucr-dtw wrapped.txt near.txt 4 0', 'ucr-ed wrapped.txt near.txt 4'])(
  '%s prints the lines of the UCR Suite',
  async (line) => {
    save('wrapped.txt', '  9 9 9 0 0\r\n 1 1 0\r\n');
    save('near.txt', '0 0 1 2\n7 7');
    expect((await shell(`tswarp ${line}`)).stdout).toMatch(
      /^Location : 3\nDistance : 0\.873915\nData Scanned : 8\nTotal Execution Time : [\d.]+ sec\n$/,
    );
  },
);

test('the command starts from the code that the build saved', async () => {
  const check = `require(process.argv[1]).script.cachedDataRejected`;
  const { stdout } = await shell(`"$NODE" -p '${check}' "$(dirname "$BIN")/script.js"`);
  expect(stdout).toBe('false\n');
});
