// Every measure, through every call, against its oracle.
import assert from 'node:assert/strict';
import { pose, rotation } from '@tswarp/lie-groups';
import { allMeasures } from '@tswarp/measures/all';
import { matrix, profile, search } from '@tswarp/search';
import { angleCost, oracles, poseCost, vectorCost } from './measure-oracles.ts';
import { stretchCandidates, windowCandidates } from './motion-oracles.ts';
import { naiveSelect } from './oracles.ts';
import { seeded } from './random.ts';
import { gemEnds, springEnds } from './stretch-oracles.ts';
import { assertMatches, cramped } from './search-checks.ts';

const PARAMETERS = {
  dtw: [
    { cost: 'absolute' },
    { openBegin: true },
    { openEnd: true },
    { openBegin: true, openEnd: true },
  ],
  minkowski: [{ p: 3 }, { p: 1.5 }, { p: 0.5 }, { p: Infinity }],
  gem: [{ shrink: 1, stretch: 3, alpha: 0.2 }, { shrink: 3, stretch: 1, alpha: 0, p: 1 }, { p: 3 }],
  'fast-dtw': [{ radius: 0 }, { radius: 3 }],
  wdtw: [{ steepness: 0.4 }],
  adtw: [{ penalty: 0.1 }],
  'soft-dtw': [{ gamma: 0.1 }, { divergence: false }],
  erp: [{ gap: 0.7 }],
  edr: [{ epsilon: 0.9 }],
  lcss: [{ epsilon: 0.9 }],
  msm: [{ cost: 0.2 }],
  twe: [{ stiffness: 0.1, penalty: 0.3 }],
  'needleman-wunsch': [{ epsilon: 0.9, match: 2, mismatch: 0.5, gap: 1.5 }],
  'smith-waterman': [{ epsilon: 0.9, match: 2, mismatch: 0.5, gap: 1.5 }],
};
const FLAT_ONLY = ['pearson', 'ddtw', 'erp', 'msm', 'gem', 'fast-dtw'];
/** Those whose float32 result can jump when rounding flips a choice. */
const CHOOSING = ['gem', 'lucky', 'fast-dtw', 'edr', 'lcss', 'needleman-wunsch', 'smith-waterman'];

/** A random use of a measure: its options, a source of series, and the oracle. */
export function someUse(measure, seed) {
  const random = seeded(seed);
  const { id } = measure;
  const has = (option) => measure.options.includes(option);
  const parameters = seed === 1 ? {} : random.pick([{}, ...(PARAMETERS[id] ?? [])]);
  const kind =
    seed === 1
      ? 'real'
      : random.pick([
          'real',
          'real',
          'vector',
          ...(FLAT_ONLY.includes(id) ? [] : ['rotation', 'pose']),
        ]);
  const options = {};
  if (has('window') && id !== 'mvm') options.window = random.pick([0, 2, 5, 1000]);
  if (id === 'mvm') options.window = 1000;
  if (kind === 'vector') options.weights = random.pick([undefined, [0.5, 2, 1]]);
  if (kind === 'rotation' || kind === 'pose') options.space = { rotation, pose }[kind];
  const width = { real: 1, vector: 3, rotation: 4, pose: 7 }[kind];
  const make = (length) => {
    const channels = Array.from({ length: width }, () => random.walk(length));
    return Array.from({ length }, (_, i) => {
      const point = channels.map((values, c) =>
        width > 3 ? values[i] / 3 + Number(c === 0) : values[i],
      );
      const norm = width > 3 ? random.pick([1, -1]) * Math.hypot(...point.slice(0, 4)) : 1;
      return point.map((value, c) => (c < 4 ? value / norm : value));
    });
  };
  const cost = { rotation: angleCost, pose: poseCost }[kind] ?? vectorCost(options.weights);
  const settings = () => ({
    ...parameters,
    ...options,
    cost,
    kind: parameters.cost,
    fee: parameters.cost,
    isCurved: width > 3,
  });
  const isLockStep = measure.recipe().needsEqualLengths;
  return {
    random,
    parameters,
    options,
    make,
    width,
    isLockStep,
    settings,
    oracle: (a, b) => oracles[id](a, b, settings()),
  };
}

export function assertClose(actual, expected, share, what) {
  const isClose =
    Object.is(actual, expected) || Math.abs(actual - expected) <= share * (Math.abs(expected) + 1);
  assert.ok(isClose, `${what}: ${actual} for ${expected}`);
}

/** In float32, a few results of a choosing measure may be off. */
function assertAllClose(measure, { distances, approximate }, expected) {
  assert.equal(distances.length, expected.length);
  const share = approximate ? 2e-3 : 1e-9;
  let excuses = approximate && CHOOSING.includes(measure.id) ? 1 + expected.length / 20 : 0;
  expected.forEach((distance, k) => {
    if (excuses >= 1 && Math.abs(distances[k] - distance) > share * (distance + 1)) excuses--;
    else assertClose(distances[k], distance, share, `entry ${k}`);
  });
}

function candidatesOf(measure, { oracle, settings }, stream, query, normalize) {
  if (!measure.findsStretches) return windowCandidates(stream, query, oracle, normalize);
  const ends = { gem: gemEnds, spring: springEnds }[measure.id];
  const all = stream.map(() => ({ distance: NaN }));
  for (const match of stretchCandidates(stream, (run) => ends(query, run, settings())))
    all[match.end - 1] = match;
  return all;
}

const checks = {
  async matrix(measure, backend, use) {
    const { random, make, parameters, options, oracle, isLockStep } = use;
    const length = random.integer(3, 24);
    const some = (count) =>
      Array.from({ length: count }, () =>
        make(isLockStep ? length : length + random.pick([0, 0, 1, 7])),
      );
    const [a, b] = [some(5), random.pick([undefined, some(3)])];
    const result = await matrix(a, b, { measure, parameters, ...options, backend });
    assertAllClose(
      measure,
      result,
      a.flatMap((p) => (b ?? a).map((q) => oracle(p, q))),
    );
  },

  async 'profile and search'(measure, backend, use) {
    const { random, make, parameters, options, width } = use;
    const [stream, query] = [make(random.pick([30, 150])), make(random.integer(3, 14))];
    if (random.uniform() < 0.5) stream[random.integer(0, 29)][random.integer(0, width - 1)] = NaN;
    const normalize =
      measure.findsStretches || width > 3 ? 'none' : random.pick(['z', 'offset', 'none']);
    const candidates = candidatesOf(measure, use, stream, query, normalize);
    const all = {
      measure,
      parameters,
      ...options,
      normalize,
      backend: random.pick([backend, cramped(backend, 300)]),
    };
    assertAllClose(
      measure,
      await profile(stream, query, all),
      candidates.map(({ distance }) => distance),
    );

    const goal = { top: random.pick([1, 3, 50]), overlap: random.pick([0, 0.4, 1]) };
    const { matches, approximate } = await search(stream, query, { ...all, ...goal });
    const valid = candidates.filter(({ distance }) => !Number.isNaN(distance));
    const expected = naiveSelect(valid, { ...goal, quantum: normalize === 'none' ? 0 : 1e-9 });
    for (const { end, distance } of matches)
      assertClose(distance, valid.find((c) => c.end === end).distance, 1e-9, 'a match');
    if (approximate && CHOOSING.includes(measure.id))
      return assertClose(matches[0].distance, expected[0].distance, 0.3, 'the best');
    // Where different windows tie on paper, rounding orders them.
    const levels = valid.map(({ distance }) => distance).sort((p, q) => p - q);
    const hasNearTies =
      levels.some((d, k) => d !== levels[k - 1] && d - levels[k - 1] < 1e-9) ||
      matches.some((m) =>
        valid.some(
          (c) =>
            c.end !== m.end &&
            c.distance !== m.distance &&
            Math.abs(c.distance - m.distance) < 1e-9,
        ),
      );
    if (hasNearTies) assertClose(matches[0].distance, expected[0].distance, 1e-9, 'the best');
    else
      assertMatches(
        matches.map((m) => ({ ...m, distance: Math.abs(m.distance) })),
        expected.map((m) => ({ ...m, distance: Math.abs(m.distance) })),
      );
  },
};

/** Pairs of a title and a function that throws if the backend fails it. */
export const measureChecks = (backend, rounds) =>
  allMeasures.flatMap((measure) =>
    Object.entries(checks).map(([title, check]) => [
      `${measure.id}: ${title}`,
      async () => {
        for (let seed = 1; seed <= rounds; seed++) {
          await check(measure, backend, someUse(measure, seed)).catch((cause) => {
            throw new Error(`seed ${seed}: ${cause.message}`, { cause });
          });
        }
      },
    ]),
  );
