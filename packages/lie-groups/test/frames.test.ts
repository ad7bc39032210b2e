import { float64 } from '@tswarp/core';
import { circle, pose, product, rotation, skeleton } from '@tswarp/lie-groups';
import { describe, expect, test } from 'vitest';
import { compose, unit } from './naive.ts';
import {
  admit,
  expectClose,
  expectSame,
  holds,
  list,
  placed,
  quaternion,
  turn,
} from './support.ts';

function framed(space, name, points) {
  const frame = space.frames[name];
  const sums = points
    .map((p) => frame.terms(float64, p))
    .reduce((a, b) => a.map((part, c) => part + b[c]));
  return points.map((p) => frame.apply(float64, p, frame.solve(float64, sums)));
}

describe.each([
  ['circle', circle, turn],
  ['rotation', rotation, quaternion],
  ['pose', pose, placed],
])('the group of %s', (_, sensor, point) => {
  test('the difference carries one point onto the other', () =>
    holds(point, point, (a, b) =>
      expectSame(sensor, [compose(a, sensor.difference(float64, a, b))], [b]),
    ));

  // A smooth movement from `start`, different for each `seed`.
  const movement = (start, seed) =>
    Array.from({ length: 8 }, (__, i) => {
      const step =
        sensor === circle
          ? [i / 5 + seed]
          : [...unit([3, i / 5, Math.sin(i + seed) / 3, seed]), i, seed, i * i];
      return compose(start, step.slice(0, sensor.channels));
    });

  test.each([
    ['one sensor', sensor, 1],
    ['a product', product([sensor, sensor]), 2],
    ['a skeleton', skeleton([2, -1, 1], { sensor }), 3],
  ])('mount undoes a remount, and heading a turned wearer, for %s', (__, space, count) =>
    holds(list(point, count), list(point, count), (starts, changes) => {
      const normalised = (name, change) => {
        const tracks = starts.map((start, k) => movement(start, k).map((p) => change(p, k)));
        return framed(
          space,
          name,
          admit(
            space,
            tracks[0].map((___, i) => tracks.flatMap((track) => track[i])),
          ),
        );
      };
      const mounted = normalised('mount', (p) => p);
      expectSame(
        space,
        normalised('mount', (p, k) => compose(p, changes[k])),
        mounted,
      );
      expectSame(
        space,
        normalised('heading', (p) => compose(changes[0], p)),
        normalised('heading', (p) => p),
      );
      expect(space.cost(float64, mounted[0], mounted[7])).toBeGreaterThan(0.1);
    }),
  );

  test('a frame takes a still sensor to the identity', () =>
    holds(point, (p) => {
      const identity = sensor === circle ? [0] : [1, 0, 0, 0, 0, 0, 0].slice(0, sensor.channels);
      for (const name of ['mount', 'heading'])
        expectSame(sensor, framed(sensor, name, [p, p]), [identity, identity]);
    }));

  test('a skeleton holds each sensor relative to its parent', () =>
    holds(point, point, point, (root, elbow, wrist) => {
      const space = skeleton([-1, 0, 1], { sensor });
      const world = [root, compose(root, elbow), compose(compose(root, elbow), wrist)];
      expectSame(space, admit(space, [world.flat()]), [[root, elbow, wrist].flat()]);
    }));
});

test('a window whose mean cancels is left as it is', () => {
  const spin = Array.from({ length: 8 }, (_, i) => [
    Math.cos((i * Math.PI) / 4),
    Math.sin((i * Math.PI) / 4),
    0,
    0,
    i,
    1,
    2,
  ]);
  for (const space of [rotation, pose]) {
    const points = spin.map((p) => p.slice(0, space.channels));
    expectClose(framed(space, 'mount', points), points);
  }
});

test('a skeleton relates every point of a long stream', () => {
  const joints = Array.from({ length: 1300 }, (_, i) => [
    unit([1, i / 99, 2, 0]),
    unit([i / 70, 1, 0, 3]),
  ]);
  const space = skeleton([-1, 0]);
  const world = joints.map(([root, joint]) => [...root, ...compose(root, joint)]);
  expectSame(
    space,
    admit(space, world),
    joints.map((point) => point.flat()),
  );
});
