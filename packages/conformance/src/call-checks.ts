import type { Backend } from '@tswarp/core';
import { js } from '@tswarp/js-backend';
import { rotation } from '@tswarp/lie-groups';
import { dtw, erp, euclidean, gem, lucky } from '@tswarp/measures';
import { matrix, type MeasureOptions, profile, search } from '@tswarp/search';
import { assertEqual, assertNear, assertTrue } from './assert.js';
import { type Check, forEachSeed } from './check.js';
import { range } from './checks/tools.js';
import type { Random } from './random.js';

/** Between them they need every schedule. */
const USES: Record<string, MeasureOptions> = {
  dtw: { measure: dtw },
  euclidean: { measure: euclidean },
  erp: { measure: erp },
  gem: { measure: gem },
  lucky: { measure: lucky },
  'dtw on rotations': { measure: dtw, space: rotation },
};

/** Float32 may flip a choice of GEM or Lucky, so a few results may be further off than this. */
const APPROXIMATE = { error: 2e-3, outliers: 0.05 };

function someSeries(random: Random, length: number, { space }: MeasureOptions): number[][] {
  const channels = range(space?.channels ?? 1).map(() => random.walk(length));
  return range(length).map((i) => {
    const point = channels.map((values) => values[i]);
    return space ? point.map((value) => value / Math.hypot(...point)) : point;
  });
}

type Distances = { distances: ArrayLike<number>; approximate: boolean };

function assertAgree({ distances, approximate }: Distances, truth: Distances): void {
  assertEqual(distances.length, truth.distances.length);
  let excuses = approximate ? Math.ceil(APPROXIMATE.outliers * distances.length) : 0;
  Array.from(truth.distances).forEach((expected, k) => {
    const tolerance = (approximate ? APPROXIMATE.error : 1e-9) * (1 + expected);
    if (Math.abs(distances[k] - expected) > tolerance && excuses-- > 0) return;
    assertNear(distances[k], expected, tolerance);
  });
}

async function checkCalls(backend: Backend, use: MeasureOptions, random: Random): Promise<void> {
  const onBoth = async <T>(call: (options: MeasureOptions) => Promise<T>) => {
    const [own, reference] = [backend, js].map((each) => ({ ...use, backend: each, threads: 1 }));
    return [await call(own), await call(reference)] as const;
  };
  const length = random.integer(8, 70);
  const [query, ...others] = range(6).map(() => someSeries(random, length, use));
  const stream = someSeries(random, 1500, use);
  stream[random.integer(0, 1499)][0] = NaN;

  assertAgree(...(await onBoth((options) => matrix(others, undefined, options))));
  assertAgree(...(await onBoth((options) => profile(stream, query, options))));
  const [found, truth] = await onBoth((options) => search(stream, query, { ...options, top: 3 }));
  assertTrue(found.backend === backend.name, `${found.backend} did the work`);
  assertEqual([found.skipped, found.matches.length], [truth.skipped, truth.matches.length]);
  truth.matches.forEach(({ start, end, distance }, k) => {
    const match = found.matches[k];
    assertNear(match.distance, distance, (found.approximate ? 0.3 : 1e-9) * distance);
    if (!found.approximate) assertEqual([match.start, match.end], [start, end]);
  });
}

/** `search`, `profile` and `matrix` on the backend against the same calls on `js`. */
export const callChecks = (backend: Backend, rounds = 2): Check[] =>
  Object.entries(USES).map(([name, use]) => [
    `search, profile and matrix agree with js under ${name}`,
    () => forEachSeed(rounds, (random) => checkCalls(backend, use, random)),
  ]);
