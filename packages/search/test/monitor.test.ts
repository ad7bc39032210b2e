import { execFileSync } from 'node:child_process';
import { rotation } from '@tswarp/lie-groups';
import { dtw, euclidean, gem, spring } from '@tswarp/measures';
import { createMonitor, search, searchShapes, watch } from '@tswarp/search';
import { describe, expect, test } from 'vitest';
import { someMotion } from '../../../test/support/motion-oracles.ts';
import { seeded } from '../../../test/support/random.ts';
import { Q, T } from '../../../test/support/search-checks.ts';

const byPlace = (a, b) => a.start - b.start || a.end - b.end;
const near = (matches) =>
  matches.toSorted(byPlace).map(({ start, end, distance, label = 'query' }) => ({
    start,
    end,
    label,
    distance: expect.closeTo(distance, 8),
  }));

/** The matches, each with the count of samples after which it came. */
async function feed(shapes, options, stream, nextSize = () => 1) {
  const monitor = createMonitor(shapes, options);
  const matches = [];
  const keep = (found, at) => matches.push(...found.map((match) => ({ ...match, at })));
  for (let first = 0; first < stream.length; first = monitor.length) {
    const found = await monitor.push(stream.slice(first, first + nextSize()));
    for (const { start } of found) expect(start).toBeGreaterThanOrEqual(first - monitor.horizon);
    keep(found, monitor.length);
  }
  keep(await monitor.end(), Infinity);
  return matches;
}

describe.each([dtw, euclidean, gem, spring].map((measure) => [measure.id, measure]))(
  '%s',
  (_, measure) => {
    test.each([1, 3, 4])('on %i channels, any chunking equals the batch', async (width) => {
      for (let seed = 1; seed <= 6; seed++) {
        const random = seeded(seed);
        const stream = someMotion(random, 400, width);
        for (let gaps = random.integer(0, 3); gaps > 0; gaps--)
          stream[random.integer(0, 399)].fill(width === 4 ? 0 : NaN);
        const shapes = ['a', 'b'].map((label) => ({
          label,
          series: someMotion(random, random.integer(5, 14), width),
        }));
        const options = {
          measure,
          overlap: random.pick([0, 0, 0.3, 1]),
          space: width === 4 ? rotation : undefined,
          normalize:
            width === 4 && !measure.findsStretches ? random.pick(['none', 'mount']) : undefined,
        };
        const query = shapes[0].series;
        const cutOff = ({ matches }, key) => 1.001 * matches.at(-1)[key];
        const top = random.pick([3, 20]);
        const maxDistance = cutOff(await search(stream, query, { ...options, top }), 'distance');
        const maxScore = cutOff(await searchShapes(stream, shapes, { ...options, top }), 'score');
        for (const { batch, wanted, ...limit } of [
          { batch: search, wanted: query, maxDistance },
          { batch: searchShapes, wanted: shapes, maxScore },
        ]) {
          const { matches } = await batch(stream, wanted, { ...options, ...limit });
          for (const size of [() => 1, () => random.integer(1, 60), () => 400]) {
            const live = await feed(wanted, { ...options, ...limit, maxDelay: 400 }, stream, size);
            expect(live.toSorted(byPlace), `seed ${seed}`).toMatchObject(near(matches));
          }
        }
      }
    });
  },
);

test('a match comes with the last sample that could end a better one', async () => {
  const stream = [...T.with(9, 1.1), ...T.slice(0, 8)];
  expect(await feed(Q, { maxDistance: 0.5 }, stream)).toMatchObject([{ start: 8, at: 23 }]);
  expect(await feed(Q, { maxDistance: 0.5, overlap: 0.5 }, stream)).toMatchObject([{ at: 19 }]);
  expect(await feed(Q, { maxDistance: 0.5, overlap: 1 }, stream)).toMatchObject([{ at: 16 }]);
});

test('a perfect match comes at once', async () => {
  expect(await feed(Q, { maxDistance: 0.5 }, T)).toMatchObject([{ start: 8, at: 16 }]);
});

test('a chain of ever better matches is cut after maxDelay, however it is chunked', async () => {
  const falling = Array.from({ length: 300 }, (_, i) => 300 - i);
  const options = { measure: euclidean, normalize: 'none', maxDistance: 1e9, maxDelay: 20 };
  const single = await feed([0, 0, 0, 0], options, falling);
  expect(single.length).toBeGreaterThan(50);
  for (const { end, at } of single) expect(Math.min(at, 300) - end).toBeLessThanOrEqual(20);
  single.slice(1).forEach(({ start }, k) => expect(start).toBeGreaterThanOrEqual(single[k].end));
  expect(await feed([0, 0, 0, 0], options, falling, () => 37)).toMatchObject(near(single));
});

test('watch takes single samples and chunks from an async source', async () => {
  async function* source() {
    yield* T.slice(0, 10);
    yield Float32Array.from(T.slice(10));
  }
  const matches = [];
  for await (const match of watch(source(), Q, { maxDistance: 0.5 })) matches.push(match);
  expect(matches).toMatchObject([{ start: 8, end: 16, label: 'query' }]);
});

test('a monitor refuses what it cannot watch', async () => {
  expect(() => createMonitor(Q, {})).toThrow('either maxDistance or maxScore');
  expect(() => createMonitor(Q, { maxDistance: 1, top: 1 })).toThrow('no option "top"');
  const monitor = createMonitor(Q, { maxDistance: 1 });
  await expect(monitor.push([[1, 2]])).rejects.toThrow('2 channels');
  await monitor.end();
  await expect(monitor.push(1)).rejects.toThrow('has ended');
});

test.each(['dtw', 'gem', 'spring'])('memory is steady under %s', (id) => {
  const script = `
    import { ${id} as measure } from '@tswarp/measures';
    import { createMonitor } from '@tswarp/search';
    const chunk = Float64Array.from({ length: 8192 }, (_, i) => Math.sin((i * Math.PI) / 32));
    const monitor = createMonitor(chunk.slice(0, 16), { measure, maxDistance: 1e-4 });
    for (const chunks of [20, 200]) {
      let matches = 0;
      for (let k = 0; k < chunks; k++) matches += (await monitor.push(chunk)).length;
      for (let k = 0; k < 3; k++) await new Promise((resolve) => setTimeout(resolve, 10, gc()));
      const { heapUsed, external } = process.memoryUsage();
      console.log(matches, heapUsed + external);
    }`;
  const flags = ['--expose-gc', '--input-type=module', '-e', script];
  const [, before, matches, after] = String(execFileSync(process.execPath, flags))
    .split(/\s/)
    .map(Number);
  expect(matches).toBeGreaterThan(25_000);
  expect(after - before).toBeLessThan(1e6);
});

test('a match of SPRING is at most maxDelay long, however it is chunked', async () => {
  const held = (length) => [0, 0, 3, ...Array(length).fill(9), -4];
  const stream = [...held(20), ...held(200), ...held(30)];
  const options = { measure: spring, maxDistance: 0.1, maxDelay: 40 };
  for (const size of [1, 17, 1000]) {
    expect(await feed([3, 9, -4], options, stream, () => size)).toMatchObject([
      { start: 2, end: 24 },
      { start: 230, end: 262 },
    ]);
  }
});
