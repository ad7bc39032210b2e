import { float64 } from '@tswarp/core';
import {
  conjugate,
  cross,
  dualOfPose,
  multiply,
  plus,
  poseOfDual,
  rotate,
  scale,
  splitPose,
} from '../algebra.js';
import { alignedSum, defineGroup, nearestSign, type RigidGroup, type Vector } from './group.js';
import { quaternions } from './quaternions.js';

/** From w, x, y, z and a position. */
export const poseToDualQuaternion = (pose: Vector): Vector => dualOfPose(float64, pose);

export const dualQuaternionToPose = (element: Vector): Vector => poseOfDual(float64, element);

/** Below this angle the factors of `screw` are 0 / 0, and their limits are right to a rounding. */
const SMALL_ANGLE = 1e-5;

/** `v + first * (turn × v) + second * (turn × (turn × v))` */
function screw(turn: Vector, v: Vector, first: number, second: number): Vector {
  const once = cross(float64, turn, v);
  const twice = cross(float64, turn, once);
  return v.map((part, c) => part + first * once[c] + second * twice[c]);
}

function kineticLog(element: Vector): Vector {
  const [q, position] = splitPose(dualQuaternionToPose(element));
  return [...quaternions.log(q), ...position];
}

/** SE(3), as unit dual quaternions: the real part w, x, y, z, then the dual part. */
export const dualQuaternions: RigidGroup<Vector> = {
  kineticLog,
  ...defineGroup<Vector>({
    dimension: 6,
    identity: [1, 0, 0, 0, 0, 0, 0, 0],
    compose(a, b) {
      const [[p, dualP], [q, dualQ]] = [splitPose(a), splitPose(b)];
      const dual = plus(float64, multiply(float64, p, dualQ), multiply(float64, dualP, q));
      return [...multiply(float64, p, q), ...dual];
    },
    invert: (element) => splitPose(element).flatMap((part) => conjugate(float64, part)),
    act(element, point) {
      const [q, position] = splitPose(dualQuaternionToPose(element));
      return plus(float64, rotate(float64, q, point), position);
    },
    exp(tangent) {
      const [turn, velocity] = [tangent.slice(0, 3), tangent.slice(3)];
      const angle = Math.hypot(...turn);
      const first = angle === 0 ? 1 / 2 : 2 * (Math.sin(angle / 2) / angle) ** 2;
      const second = angle < SMALL_ANGLE ? 1 / 6 : (angle - Math.sin(angle)) / angle ** 3;
      return poseToDualQuaternion([
        ...quaternions.exp(turn),
        ...screw(turn, velocity, first, second),
      ]);
    },
    log(element) {
      const kinetic = kineticLog(element);
      const [turn, position] = [kinetic.slice(0, 3), kinetic.slice(3)];
      const angle = Math.hypot(...turn);
      const second =
        angle < SMALL_ANGLE ? 1 / 12 : (1 - angle / 2 / Math.tan(angle / 2)) / angle ** 2;
      return [...turn, ...screw(turn, position, -1 / 2, second)];
    },
    mean(elements, shares) {
      const total = alignedSum(elements, shares);
      const unit = scale(float64, total, 1 / Math.hypot(...total.slice(0, 4)));
      return poseToDualQuaternion(dualQuaternionToPose(unit));
    },
    nearest: nearestSign,
  }),
};
