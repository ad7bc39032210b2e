// Matrices are flat, row by row, and act on columns. Angles are in radians.
import { checkOption, float64, InputError } from '@tswarp/core';
import { cross, dot, normalize, scale, splitPose } from '../algebra.js';
import { checkNumbers, type Vector } from './group.js';
import { quaternions } from './quaternions.js';

export function axisAngleToQuaternion(axis: Vector, angle: number): Vector {
  checkNumbers(axis, 3, 'axis');
  checkOption(Number.isFinite(angle), 'angle', 'a finite number', angle);
  if (angle === 0) return [1, 0, 0, 0];
  const length = Math.hypot(...axis);
  if (length === 0) throw new InputError('the axis of a rotation must not be zero');
  return quaternions.exp(scale(float64, axis, angle / length));
}

/** The angle is from 0 to pi. At 0 the axis is x. */
export function quaternionToAxisAngle(q: Vector): { axis: Vector; angle: number } {
  const turn = quaternions.log(q);
  const angle = Math.hypot(...turn);
  return { axis: angle === 0 ? [1, 0, 0] : scale(float64, turn, 1 / angle), angle };
}

/** `order` is three axes: capitals turn with the body (`ZYX`), small letters are fixed (`xyz`). */
export function eulerToQuaternion(angles: Vector, order: string): Vector {
  checkNumbers(angles, 3, 'Euler angles');
  const isValid = /^([xyz]{3}|[XYZ]{3})$/.test(order) && !/(.)\1/.test(order);
  checkOption(isValid, 'order', 'three axes, such as "ZYX" (moving) or "xyz" (fixed)', order);
  const axes = order.toLowerCase();
  const turns = [0, 1, 2].map((i) =>
    quaternions.exp(['x', 'y', 'z'].map((axis) => (axis === axes[i] ? angles[i] : 0))),
  );
  return (order === axes ? turns.toReversed() : turns).reduce((a, b) => quaternions.compose(a, b));
}

export function quaternionToMatrix(q: Vector): Vector {
  const back = quaternions.invert(normalize(float64, q));
  return [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ].flatMap((axis) => quaternions.act(back, axis));
}

/** Wide enough for matrices that were saved with two decimals. */
const MATRIX_TOLERANCE = 0.1;

function checkRotation(matrix: Vector): void {
  checkNumbers(matrix, 9, 'a rotation matrix');
  const rows = [0, 3, 6].map((start) => matrix.slice(start, start + 3));
  const isOrthonormal = rows.every((a, i) =>
    rows.every((b, j) => Math.abs(dot(float64, a, b) - Number(i === j)) <= MATRIX_TOLERANCE),
  );
  if (!isOrthonormal)
    throw new InputError('the matrix is not a rotation: its rows are not orthonormal');
  if (dot(float64, cross(float64, rows[0], rows[1]), rows[2]) < 0) {
    throw new InputError('the matrix is not a rotation: it is a reflection');
  }
}

/** The unit quaternion whose largest part is positive. */
export function matrixToQuaternion(matrix: Vector): Vector {
  checkRotation(matrix);
  const [xx, xy, xz, yx, yy, yz, zx, zy, zz] = matrix;
  // Each row is the quaternion times 4 times one of its parts; the longest has the least rounding.
  const rows = [
    [1 + xx + yy + zz, zy - yz, xz - zx, yx - xy],
    [zy - yz, 1 + xx - yy - zz, xy + yx, xz + zx],
    [xz - zx, xy + yx, 1 - xx + yy - zz, yz + zy],
    [yx - xy, xz + zx, yz + zy, 1 - xx - yy + zz],
  ];
  const diagonal = rows.map((row, i) => row[i]);
  return normalize(float64, rows[diagonal.indexOf(Math.max(...diagonal))]);
}

/** From w, x, y, z and a position, to 4 x 4. */
export function poseToMatrix(pose: Vector): Vector {
  const [q, position] = splitPose(pose);
  const turn = quaternionToMatrix(q);
  return [
    ...position.flatMap((part, row) => [...turn.slice(3 * row, 3 * row + 3), part]),
    0,
    0,
    0,
    1,
  ];
}

export function matrixToPose(matrix: Vector): Vector {
  checkNumbers(matrix, 16, 'a pose matrix');
  if ([0, 0, 0, 1].some((wanted, c) => Math.abs(matrix[12 + c] - wanted) > 1e-6)) {
    throw new InputError('the last row of a pose matrix must be 0, 0, 0, 1: list it row by row');
  }
  const turn = [0, 1, 2, 4, 5, 6, 8, 9, 10].map((i) => matrix[i]);
  return [...matrixToQuaternion(turn), matrix[3], matrix[7], matrix[11]];
}
