import { InputError, sum } from '@tswarp/core';
import { conjugate, dot, multiply, TINY } from '../algebra.js';
import type { Vector } from '../groups/group.js';
import type { GroupSpace } from './group-space.js';
import { blendRotations, chord, rotation } from './rotation.js';

const AXES = [0, 1, 2];

/** Whether every principal moment is above `floor`, by the pivots of Cholesky's method. */
function isAbove([xx, xy, xz, , yy, yz, , , zz]: Vector, floor: number): boolean {
  const first = xx - floor;
  const second = yy - floor - (xy / first) * xy;
  const mixed = yz - (xy / first) * xz;
  return first > 0 && second > 0 && zz - floor - (xz / first) * xz - (mixed / second) * mixed > 0;
}

function leastMoment(tensor: Vector): number {
  let [low, high] = [0, tensor[0]];
  for (let step = 0; step < 60; step++) {
    const middle = (low + high) / 2;
    if (isAbove(tensor, middle)) low = middle;
    else high = middle;
  }
  return low;
}

function tensorOf(inertia: Vector): Vector {
  if (
    !Array.isArray(inertia) ||
    ![3, 9].includes(inertia.length) ||
    !inertia.every(Number.isFinite)
  ) {
    throw new InputError('inertia must be 3 principal moments, or a 3 x 3 tensor as 9 numbers');
  }
  const tensor: Vector =
    inertia.length === 9
      ? inertia
      : AXES.flatMap((i) => AXES.map((j) => (i === j ? inertia[i] : 0)));
  const slack = 1e-9 * Math.max(...tensor);
  const isSymmetric = AXES.every((i) =>
    AXES.every((j) => Math.abs(tensor[3 * i + j] - tensor[3 * j + i]) <= slack),
  );
  if (isSymmetric && isAbove(tensor, 0)) return tensor;
  throw new InputError('inertia must be symmetric, with principal moments above 0');
}

/** Rotations at the cost ω·Jω, where ω is the turn from one to the other in the body's own axes. */
export function inertialRotation(inertia: Vector): GroupSpace {
  const tensor = tensorOf(inertia);
  const least = leastMoment(tensor);
  // The cost is angle² (least + excess), with an excess from 0 up, so no rounding breaks the bound.
  const excess = AXES.flatMap((i) =>
    AXES.slice(i).map((j) => ({
      i,
      j,
      weight: i === j ? tensor[4 * i] - least : 2 * tensor[3 * i + j],
    })),
  ).filter(({ i, j, weight }) => i === j || weight !== 0);
  const cost: GroupSpace['cost'] = (x, a, b) => {
    // The vector part of a⁻¹b, from the chord, so that it is accurate for tiny turns.
    const axis = multiply(x, conjugate(x, a), chord(x, a, b)).slice(1);
    const form = sum(
      x,
      excess.map(({ i, j, weight }) => x.mul(x.mul(axis[i], axis[j]), weight)),
    );
    const moment = x.add(least, x.div(x.max(form, 0), x.max(dot(x, axis, axis), TINY)));
    return x.mul(rotation.cost(x, a, b), moment);
  };
  return {
    ...rotation,
    name: 'inertial rotation',
    cost,
    bound: (x, point, lower, upper) => x.mul(rotation.bound(x, point, lower, upper), least),
    blend(x, from, to, share) {
      const offset = blendRotations(x, from, to, share);
      return { offset, cost: cost(x, from, offset) };
    },
  };
}
