import { float64 } from '@tswarp/core';
import { conjugate, multiply, normalize, rotate, scale } from '../algebra.js';
import { alignedSum, defineGroup, type LieGroup, nearestSign, type Vector } from './group.js';

/** SO(3), as unit quaternions w, x, y, z. A tangent is the axis times the angle in radians. */
export const quaternions: LieGroup<Vector> = /* @__PURE__ */ defineGroup<Vector>({
  dimension: 3,
  identity: [1, 0, 0, 0],
  compose: (a, b) => multiply(float64, a, b),
  invert: (q) => conjugate(float64, q),
  act: (q, point) => rotate(float64, q, point),
  exp(tangent) {
    const angle = Math.hypot(...tangent);
    const factor = angle === 0 ? 0.5 : Math.sin(angle / 2) / angle;
    return [Math.cos(angle / 2), ...scale(float64, tangent, factor)];
  },
  log(q) {
    const [w, ...axis] = nearestSign([1, 0, 0, 0], q);
    const sine = Math.hypot(...axis);
    return scale(float64, axis, sine === 0 ? 0 : (2 * Math.atan2(sine, w)) / sine);
  },
  mean: (elements, shares) => normalize(float64, alignedSum(elements, shares)),
  nearest: nearestSign,
});
