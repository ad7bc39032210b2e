import { InputError } from '@tswarp/core';
import * as lie from '@tswarp/lie-groups';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectClose, holds, list, real, times } from './support.ts';

const names = ['angles', 'quaternions', 'rotationMatrices', 'dualQuaternions', 'poseMatrices'];
const groups = { ...lie };

describe.each(names)('the laws of %s', (name) => {
  const { dimension, identity, compose, invert, act, exp, log, slerp, mean, continuous } =
    groups[name];
  const tangent = list(real(name === 'angles' ? 3.1 : 1.8), dimension);
  const element = list(real(5), dimension).map(exp);
  const probes =
    name === 'angles'
      ? [
          [1, 0],
          [0, 2],
        ]
      : [
          [1, 0, 0],
          [0, 2, 0],
          [0, 0, 3],
          [0, 0, 0],
        ];
  const expectSame = (a, b) =>
    expectClose(
      probes.map((p) => act(a, p)),
      probes.map((p) => act(b, p)),
    );

  test('associativity, identity, inverse and action', () =>
    holds(element, element, element, (a, b, c) => {
      expectSame(compose(compose(a, b), c), compose(a, compose(b, c)));
      expectSame(compose(a, identity), a);
      expectSame(compose(identity, a), a);
      expectSame(compose(invert(a), a), identity);
      for (const p of probes) expectClose(act(compose(a, b), p), act(a, act(b, p)));
      for (const p of probes) expectClose(act(identity, p), p);
    }));

  test('exp and log undo each other, at any scale', () =>
    holds(tangent, element, fc.constantFrom(1, 1e-3, 1e-5, 1e-9, 0), (v, a, size) => {
      expectClose(log(exp(times(v, size))), times(v, size), 1e-13 * size);
      expectSame(exp(log(a)), a);
      expectSame(compose(exp(times(v, 0.3)), exp(times(v, 0.7))), exp(v));
    }));

  test('slerp moves at constant speed, and the mean of two lies halfway', () =>
    holds(element, tangent, real(1), (a, v, share) => {
      const b = compose(a, exp(v));
      expectSame(slerp(a, b, 1), b);
      expectClose(log(compose(invert(a), slerp(a, b, share))), times(v, share));
      expectSame(mean([a, b]), slerp(a, b, 0.5));
    }));

  test('a mean follows its weights, and moves with its elements', () =>
    holds(
      list(
        tangent.map((v) => exp(times(v, 0.4))),
        3,
      ),
      element,
      ([a, b, c], g) => {
        const middle = mean([a, b, c], [2, 1, 1]);
        expectSame(middle, mean([a, b, a, c]));
        expectSame(mean([a, b, c], [0, 3, 0]), b);
        expectSame(mean([a, a, b, c].map((e) => compose(g, e))), compose(g, middle));
        expectSame(mean([a, a, b, c].map((e) => compose(e, g))), compose(middle, g));
      },
    ));

  test('continuous removes jumps and keeps the movement', () => {
    const direction = [0.1, 0, 0, 0, 0.01, 0].slice(0, dimension);
    const path = Array.from({ length: 150 }, (_, i) => exp(log(exp(times(direction, i)))));
    const smooth = continuous(path);
    smooth.forEach((e, i) => expectSame(e, path[i]));
    expectClose(smooth.slice(1), smooth.slice(0, -1), 0.11);
  });

  test('a mean refuses bad weights', () => {
    expect(() => mean([])).toThrow(InputError);
    for (const weights of [[0], [-1], [1, 1]])
      expect(() => mean([identity], weights)).toThrow(/weights/);
  });
});

test('the exp of a pose is the power series of its matrix', () =>
  holds(list(real(2), 6), (v) => {
    const generator = [
      0,
      -v[2],
      v[1],
      v[3],
      v[2],
      0,
      -v[0],
      v[4],
      -v[1],
      v[0],
      0,
      v[5],
      0,
      0,
      0,
      0,
    ];
    let term = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
    let total = term;
    for (let n = 1; n < 40; n++) {
      const last = term;
      term = last.map((_, i) =>
        [0, 1, 2, 3].reduce((s, k) => s + (last[(i & 12) + k] * generator[4 * k + (i & 3)]) / n, 0),
      );
      total = total.map((value, i) => value + term[i]);
    }
    expectClose(lie.poseMatrices.exp(v), total);
  }));

test('the kinetic log keeps the translation', () => {
  const pose = [...lie.axisAngleToQuaternion([0, 0, 2], 1), 4, 5, 6];
  expectClose(lie.dualQuaternions.kineticLog(lie.poseToDualQuaternion(pose)), [0, 0, 1, 4, 5, 6]);
  expectClose(lie.poseMatrices.kineticLog(lie.poseToMatrix(pose)), [0, 0, 1, 4, 5, 6]);
});

test('conversions', () => {
  const quarter = Math.PI / 2;
  expectClose(lie.matrixToQuaternion([0, -1, 0, 1, 0, 0, 0, 0, 1]), [
    Math.SQRT1_2,
    0,
    0,
    Math.SQRT1_2,
  ]);
  expectClose(lie.matrixToQuaternion([-1, 0, 0, 0, 1, 0, 0, 0, -1]), [0, 0, 1, 0]);
  expectClose(lie.eulerToQuaternion([quarter, quarter, 0], 'ZYX'), [0.5, -0.5, 0.5, 0.5]);
  expectClose(lie.eulerToQuaternion([1, 2, 3], 'ZYX'), lie.eulerToQuaternion([3, 2, 1], 'xyz'));
  const { axis, angle } = lie.quaternionToAxisAngle(lie.axisAngleToQuaternion([0, 3, 4], -2));
  expectClose([...axis, angle], [0, -0.6, -0.8, 2]);
  expect(() => lie.matrixToQuaternion([1, 0, 0, 0, 1, 0, 0, 0, -1])).toThrow(/reflection/);
  expect(() => lie.matrixToQuaternion([2, 0, 0, 0, 2, 0, 0, 0, 2])).toThrow(/not a rotation/);
  expect(() => lie.eulerToQuaternion([1, 2, 3], 'xxY')).toThrow(/order/);
  expect(() => lie.axisAngleToQuaternion([0, 0, 0], 1)).toThrow(/axis/);
});
