import { js } from '@tswarp/js-backend';
import { pose, rotation, skeleton } from '@tswarp/lie-groups';
import { dtw, gem } from '@tswarp/measures';
import { compare, createMonitor, matrix, profile, search } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';
import { webgpu } from '@tswarp/webgpu-backend';
import { describe, expect, test } from 'vitest';
import { angleCost, oracles, poseCost } from '../../../test/support/measure-oracles.ts';
import {
  normalizePoints,
  someMotion,
  windowCandidates,
} from '../../../test/support/motion-oracles.ts';
import { naiveSelect } from '../../../test/support/oracles.ts';
import { seeded } from '../../../test/support/random.ts';
import { cramped } from '../../../test/support/search-checks.ts';
import { compose } from '../../lie-groups/test/naive.ts';
import { hasAdapter } from '../../webgpu-backend/test/devices.ts';

const BACKENDS = [js, wasm, ...(hasAdapter ? [webgpu] : [])];
const close = (values, digits = 7) =>
  [...values].map((v) => (Number.isNaN(v) ? v : expect.closeTo(v, digits)));
const near = (matches) =>
  matches.map((match) => ({ ...match, distance: expect.closeTo(match.distance, 7) }));

/** The same rotations, with other signs and norms. */
const disguise = (random, points) =>
  points.map((point) => {
    const factor = random.pick([1, -1]) * (0.97 + 0.06 * random.uniform());
    return point.map((part, c) => (c < 4 ? factor * part : part));
  });

describe.each([
  ['rotation', rotation, angleCost],
  ['pose', pose, poseCost],
])('%s', (_, space, cost) => {
  const distance = (a, b) => oracles.dtw(a, b, { cost, window: 2 });
  const cases = BACKENDS.flatMap((backend) =>
    ['none', 'mount', 'heading'].map((normalize) => [normalize, backend.name, backend]),
  );

  test.each(cases)(
    'normalize %s on %s is as defined, whatever the signs and norms',
    async (normalize, _, base) => {
      for (let seed = 1; seed <= (base === webgpu ? 1 : 4); seed++) {
        const random = seeded(seed);
        const make = (length) => someMotion(random, length, space.channels);
        const [stream, query] = [make(400), make(random.integer(4, 20))];
        const gap = random.integer(0, 399);
        const all = windowCandidates(stream.with(gap, [NaN]), query, distance, normalize);
        const given = [
          disguise(random, stream).with(
            gap,
            stream[0].map(() => 0),
          ),
          disguise(random, query),
        ];
        const backend = seed % 2 ? base : cramped(base, 300);
        const options = { space, normalize, window: 2, backend };

        const { matches, skipped } = await search(...given, { ...options, top: 5 });
        expect(matches).toEqual(near(naiveSelect(all, { top: 5 })));
        expect(skipped).toBe(all.filter((each) => Number.isNaN(each.distance)).length);
        const digits = base === webgpu ? 3 : 7;
        expect([...(await profile(...given, options)).distances]).toEqual(
          close(
            all.map((each) => each.distance),
            digits,
          ),
        );
        const series = [make(9), make(12), make(9)];
        const normalized = series.map((each) => normalizePoints(each, normalize));
        const { distances } = await matrix(
          series.map((each) => disguise(random, each)),
          undefined,
          options,
        );
        expect([...distances]).toEqual(
          close(
            normalized.flatMap((a) => normalized.map((b) => distance(a, b))),
            digits,
          ),
        );
      }
    },
  );

  const random = seeded(9);
  const stream = someMotion(random, 600, space.channels);
  const [change] = someMotion(random, 1, space.channels);
  const remounted = stream.slice(200, 240).map((point) => compose(point, change));
  const turned = stream.slice(200, 240).map((point) => compose(change, point));

  test.each([
    ['mount undoes a remounted sensor', remounted, turned, { normalize: 'mount' }],
    ['heading undoes a turned wearer', turned, remounted, { normalize: 'heading' }],
    ['GEM undoes a remounted sensor', remounted, turned, { measure: gem }],
  ])('%s', async (_, undone, other, options) => {
    const best = async (query) => (await search(stream, query, { space, ...options })).matches[0];
    expect(await best(undone)).toEqual({ start: 200, end: 240, distance: expect.closeTo(0, 6) });
    expect((await best(other)).distance).toBeGreaterThan(0.01);
    const pair = await compare(undone, stream.slice(200, 240), { space, ...options, path: true });
    expect([pair.distance, pair.alignment.path.length]).toEqual([expect.closeTo(0, 6), 40]);
  });

  test('signs and norms do not change what GEM finds', async () => {
    const options = { space, measure: gem, top: 5 };
    const { matches } = await search(disguise(random, stream), disguise(random, turned), options);
    expect(matches).toEqual(near((await search(stream, turned, options)).matches));
  });

  test('a zero quaternion in a query, and columns far from unit norm, are refused', async () => {
    const zero = turned.with(
      3,
      turned[3].map(() => 0),
    );
    await expect(search(stream, zero, { space })).rejects.toThrow(/index 3: it is zero/);
    const large = stream.map((point) => point.map((part) => 9.8 * part));
    for (const call of [
      () => search(large, turned, { space }),
      () => search(stream, large, { space }),
      () => profile(large, turned, { space }),
      () => matrix([stream, large], undefined, { space }),
      () => createMonitor(turned, { space, maxDistance: 1 }).push(large),
      async () => dtw(large, stream, { space }),
    ])
      await expect(call()).rejects.toThrow(/not rotations: their median norm is 9.8/);
  });

  test('a search runs DTW on few of the windows', async () => {
    let grids = 0;
    const counting = {
      name: 'counting',
      async open(precision) {
        const session = await js.open(precision);
        return {
          ...session,
          grid: (task) => void (session.grid(task), (grids += task.jobs.length)),
        };
      },
    };
    const long = someMotion(seeded(3), 20_000, space.channels);
    const query = long
      .slice(15_000, 15_032)
      .map((point, i) => point.with(1, point[1] + (i % 3) / 99));
    const { matches } = await search(long, query, { space, backend: counting });
    expect(matches[0].start).toBe(15_000);
    expect(grids).toBeLessThan(long.length / 10);
  });
});

test('compare relates the joints of a skeleton once', async () => {
  const random = seeded(3);
  const space = skeleton([-1, 0]);
  const joint = () => ((q) => q.map((v) => v / Math.hypot(...q)))([...random.noise(4)]);
  const [a, b] = [6, 8].map((length) => Array.from({ length }, () => [...joint(), ...joint()]));
  const { distance, alignment } = await compare(a, b, { space, path: true });
  expect([distance, alignment.distance]).toEqual([0, 1].map(() => dtw(a, b, { space })));
});
