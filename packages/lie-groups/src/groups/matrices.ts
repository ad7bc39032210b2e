import { float64 } from '@tswarp/core';
import { dot } from '../algebra.js';
import {
  matrixToPose,
  matrixToQuaternion,
  poseToMatrix,
  quaternionToMatrix,
} from './conversions.js';
import { dualQuaternions, dualQuaternionToPose, poseToDualQuaternion } from './dual-quaternions.js';
import { defineGroup, type LieGroup, type RigidGroup, type Vector } from './group.js';
import { quaternions } from './quaternions.js';

type Conversion = (element: Vector) => Vector;

/** Products are the matrices' own; the rest goes through the group that covers them. */
function matrixGroup(
  size: number,
  cover: LieGroup<Vector>,
  toMatrix: Conversion,
  fromMatrix: Conversion,
) {
  const row = (matrix: Vector, i: number) => matrix.slice(i * size, (i + 1) * size);
  const column = (matrix: Vector, j: number) => matrix.filter((_, i) => i % size === j);
  return defineGroup<Vector>({
    dimension: cover.dimension,
    identity: Array.from({ length: size * size }, (_, i) => Number(i % (size + 1) === 0)),
    compose: (a, b) =>
      a.map((_, i) => dot(float64, row(a, Math.floor(i / size)), column(b, i % size))),
    invert: (matrix) => toMatrix(cover.invert(fromMatrix(matrix))),
    act: (matrix, point) => point.map((_, i) => dot(float64, row(matrix, i), [...point, 1])),
    exp: (tangent) => toMatrix(cover.exp(tangent)),
    log: (matrix) => cover.log(fromMatrix(matrix)),
    mean: (matrices, shares) => toMatrix(cover.mean(matrices.map(fromMatrix), shares)),
    nearest: (_, matrix) => matrix,
  });
}

/** SO(3), as 3 x 3 matrices, row by row. */
export const rotationMatrices: LieGroup<Vector> = /* @__PURE__ */ matrixGroup(
  3,
  quaternions,
  quaternionToMatrix,
  matrixToQuaternion,
);

const dualOfMatrix: Conversion = (matrix) => poseToDualQuaternion(matrixToPose(matrix));

/** SE(3), as 4 x 4 matrices, row by row. */
export const poseMatrices: RigidGroup<Vector> = {
  ...matrixGroup(
    4,
    dualQuaternions,
    (element) => poseToMatrix(dualQuaternionToPose(element)),
    dualOfMatrix,
  ),
  kineticLog: (matrix) => dualQuaternions.kineticLog(dualOfMatrix(matrix)),
};
