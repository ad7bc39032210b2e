import {
  float64,
  InputError,
  numbers,
  record,
  replay,
  vectors,
  withShorthands,
} from '@tswarp/core';
import {
  circle,
  inertialRotation,
  kinetic,
  pose,
  product,
  rotation,
  skeleton,
  weightedPose,
} from '@tswarp/lie-groups';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { angle, arc, inertial, multiply, squares, unit } from './naive.ts';
import {
  admit,
  columns,
  expectClose,
  expectSame,
  holds,
  join,
  list,
  placed,
  quaternion,
  times,
  turn,
} from './support.ts';

const float32 = withShorthands(
  Object.fromEntries(
    Object.entries(numbers).map(([name, op]) => [
      name,
      (...all) => Math.fround(op(...all.map(Math.fround))),
    ]),
  ),
);

const J = [3, 1, 0.5, 1, 2, -0.2, 0.5, -0.2, 4];
const moved = (a, b) => squares(a.slice(4, 7), b.slice(4, 7));
const cases = [
  ['circle', circle, turn, (a, b) => arc(a[0], b[0]) ** 2],
  ['rotation', rotation, quaternion, (a, b) => angle(a, b) ** 2],
  [
    'moments',
    inertialRotation([2, 1, 1]),
    quaternion,
    (a, b) => inertial([2, 0, 0, 0, 1, 0, 0, 0, 1], a, b),
  ],
  ['tensor', inertialRotation(J), quaternion, (a, b) => inertial(J, a, b)],
  ['pose', pose, placed, (a, b) => angle(a, b) ** 2 + moved(a, b)],
  [
    'weighted pose',
    weightedPose({ rotation: 0, translation: 3 }),
    placed,
    (a, b) => 3 * moved(a, b),
  ],
  [
    'kinetic',
    kinetic({ alpha: 2, beta: 0.5, inertia: J }),
    placed,
    (a, b) => 2 * inertial(J, a, b) + moved(a, b) / 2,
  ],
  [
    'product',
    product([rotation, vectors([1, 1, 1]), circle], [2, 3, 4]),
    join(placed, turn),
    (a, b) => 2 * angle(a, b) ** 2 + 3 * moved(a, b) + 4 * arc(a[7], b[7]) ** 2,
  ],
  [
    'skeleton',
    skeleton([1, -1], { weights: [1, 2] }),
    join(quaternion, quaternion),
    (a, b) => angle(a, b) ** 2 + 2 * angle(a.slice(4), b.slice(4)) ** 2,
  ],
];

describe.each(cases)('%s', (_, space, point, naive) => {
  const flip = (p) =>
    space === circle ? [p[0] + 2 * Math.PI] : p.map((part, c) => (c < 4 ? -part : part));
  const zero = Array.from({ length: space.channels }, () => 0);

  test('the cost is the naive one, directly, recorded and in float32', async () => {
    const rule = record((x, inputs) => {
      const [a, b] = [0, zero.length].map((start) => zero.map((__, c) => inputs[start + c]));
      return { cost: space.cost(x, a, b) };
    });
    await holds(point, point, (a, b) => {
      const cost = space.cost(float64, a, b);
      expectClose(cost, naive(a, b));
      expect(replay(rule, numbers, (name) => [...a, ...b][name]).cost).toBe(cost);
      expectClose(space.cost(float32, a, b), cost, 1e-5 * (1 + cost));
      expectClose(space.cost(float64, flip(a), b), cost, space === circle ? 1e-13 : 0);
      expect(space.cost(float64, a, a)).toBe(0);
    });
  });

  test('the bound is never above the cost of a point in the box', () =>
    holds(point, fc.array(point, { minLength: 1, maxLength: 3 }), (p, inside) => {
      const [lower, upper] = [Math.min, Math.max].map((edge) =>
        columns(inside).map((values) => edge(...values)),
      );
      for (const x of [float64, float32]) {
        const bound = space.bound(x, p, lower, upper);
        for (const q of inside) expect(bound).toBeLessThanOrEqual(space.cost(x, p, q));
        expect(space.bound(x, inside[0], lower, upper)).toBe(0);
        if (inside.length === 1) expect(bound).toBeGreaterThanOrEqual(space.cost(x, p, lower) / 4);
      }
    }));

  test('a blend runs from one offset to the other, whatever their signs', () =>
    holds(point, point, (a, b) => {
      const blend = (from, to, share) => space.blend(float64, from, to, share);
      expectSame(space, [blend(a, b, 0).offset, blend(a, b, 1).offset], [a, b]);
      expectClose(blend(a, b, 0.5).cost, naive(a, b) / 4);
      const { offset, cost } = blend(a, b, 0.3);
      expectClose(cost, naive(a, offset));
      expectSame(
        space,
        [blend(flip(a), b, 0.3).offset, blend(a, flip(b), 0.3).offset],
        [offset, offset],
      );
      const [none, noneAgain] = [a, b].map((p) => space.difference(float64, p, p));
      expect(blend(none, noneAgain, 0.01).cost).toBe(0);
    }));

  test('all-zero points give finite values', () => {
    for (const x of [float64, float32]) {
      const { offset, cost } = space.blend(x, zero, zero, 0.5);
      const frames = Object.values(space.frames).flatMap((f) =>
        f.apply(x, zero, f.solve(x, times(f.terms(x, zero), 0))),
      );
      const values = [
        space.cost(x, zero, zero),
        ...space.difference(x, zero, zero),
        ...offset,
        cost,
        ...frames,
      ];
      expect(values.every(Number.isFinite)).toBe(true);
    }
  });

  test('admit ignores signs, and makes a whole gap of a broken point', () =>
    holds(list(point, 6), list(fc.boolean(), 6), (points, flips) => {
      points[2] = points[2].with(-1, Infinity);
      const admitted = admit(space, points);
      expect(admitted.map((p) => p.filter(Number.isNaN).length)).toEqual([
        0,
        0,
        space.channels,
        0,
        0,
        0,
      ]);
      const flipped = admit(
        space,
        points.map((p, i) => (flips[i] ? flip(p) : p)),
      );
      expectClose(flipped.toSpliced(2, 1), admitted.toSpliced(2, 1), space === circle ? 1e-14 : 0);
    }));
});

test('the squared angle is accurate from tiny turns to half a turn', () => {
  const start = unit([1, 2, 3, 4]);
  for (let i = 1; i <= 4000; i++) {
    const half = (Math.PI / 2) * (i <= 2000 ? i / 2000 : 10 ** ((2000 - i) / 200));
    const step = [Math.cos(half), 0, Math.sin(half), 0];
    const end = multiply(start, step);
    expectClose(rotation.cost(float64, start, end) / angle(start, end) ** 2, 1, 1e-14);
    expectClose(rotation.cost(float32, [1, 0, 0, 0], step) / (2 * half) ** 2, 1, 1e-6);
  }
});

test('a rotation is at exactly 0 from its negative', () => {
  const [q] = admit(rotation, [[0, 0, 0.6, 0.8].map(Math.fround)]);
  for (const x of [float64, float32]) {
    for (const space of [rotation, inertialRotation(J)]) {
      expect([space.cost(x, q, q), space.cost(x, q, times(q, -1))]).toEqual([0, 0]);
    }
  }
});

test('admit normalises, keeps signs across gaps, and agrees between shards', () =>
  holds(list(quaternion, 8), (points) => {
    const stream = points.map((q, i) => times(q, i === 3 ? 0 : 1.05));
    const whole = admit(rotation, stream);
    expect(whole[3]).toEqual([NaN, NaN, NaN, NaN]);
    expect(admit(rotation, whole)).toEqual(whole);
    const kept = whole.toSpliced(3, 1);
    expectSame(rotation, kept, points.toSpliced(3, 1));
    kept.slice(1).forEach((q, i) => expect(squares(q, kept[i])).toBeLessThan(2 + 1e-12));
    const shard = admit(rotation, stream.slice(4)).flat();
    expectClose(
      times(shard, shard.slice(0, 4).every((v, c) => v === whole[4][c]) ? 1 : -1),
      whole.slice(4),
      0,
    );
  }));

test('products offer what their factors offer', () => {
  expect(Object.keys(product([rotation, circle]).frames)).toEqual(['mount', 'heading']);
  expect(product([rotation, vectors([1])]).frames).toEqual({});
  expect(product([vectors([1, 2]), vectors([3])], [2, 1]).weights).toEqual([2, 4, 3]);
  const bare = { name: 'bare', channels: 1, cost: (x, a, b) => x.abs(x.sub(a[0], b[0])) };
  expect('blend' in product([circle, bare])).toBe(false);
  expect(product([circle, bare]).bound(float64, [0, 0], [1, 5], [2, 6])).toBe(1);
});

test('columns far from unit norm are refused', () => {
  const stream = (norm) =>
    columns([0, 0, 0, NaN, norm, norm, 50].map((w) => [w, 0, 0, 0, 9, 9, 9]));
  expect(() => pose.check(stream(1.09), 'the stream')).not.toThrow();
  for (const norm of [0.89, 1.11])
    expect(() => pose.check(stream(norm), 'the stream')).toThrow(/the stream are not rotations/);
  expect(() => product([rotation, vectors([1, 1, 1])]).check(stream(9.8), 'a')).toThrow(InputError);
  expect(() => rotation.check(stream(1), 'the query')).toThrow(/the query has 7 channels/);
});

test.each([
  [() => weightedPose({ rotation: -1 }), /rotation must be/],
  [() => weightedPose({ rotation: 0, translation: 0 }), /both be 0/],
  [() => kinetic({ mass: 1 }), /no option "mass"/],
  [() => inertialRotation([1, 2]), /3 principal moments/],
  [() => inertialRotation([1, 2, 0, 2, 1, 0, 0, 0, 1]), /above 0/],
  [() => product([]), /at least one space/],
  [() => product([rotation], [1, 2]), /weights/],
  [() => skeleton([-1, 2, 1]), /cycle/],
  [() => skeleton([-1, 5]), /parents\[1\]/],
])('bad option %# names its cause', (make, message) => expect(make).toThrow(message));
