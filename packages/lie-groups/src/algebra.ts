// The formulas that groups and spaces share. A quaternion is w, x, y, z; a pose is a quaternion,
// then a position; a dual quaternion is its real part, then its dual part.
import { type Arithmetic, type Point, sum } from '@tswarp/core';

/** A floor for divisors that is still a normal float32. */
export const TINY = 1e-37;

/** A sum of unit vectors with a squared length below this has no direction but rounding noise. */
export const CANCELLED = 1e-12;

const TURN = 2 * Math.PI;

export const dot = <V>(x: Arithmetic<V>, a: Point<V>, b: Point<V | number>): V =>
  sum(
    x,
    a.map((part, c) => x.mul(part, b[c])),
  );

export const plus = <V>(x: Arithmetic<V>, a: Point<V>, b: Point<V>): V[] =>
  a.map((part, c) => x.add(part, b[c]));

export const minus = <V>(x: Arithmetic<V>, a: Point<V>, b: Point<V>): V[] =>
  a.map((part, c) => x.sub(part, b[c]));

export const scale = <V>(x: Arithmetic<V>, a: Point<V>, factor: V | number): V[] =>
  a.map((part) => x.mul(part, factor));

export const negate = <V>(x: Arithmetic<V>, a: Point<V>): V[] => a.map((part) => x.sub(0, part));

export const cross = <V>(x: Arithmetic<V>, a: Point<V>, b: Point<V>): V[] => [
  x.sub(x.mul(a[1], b[2]), x.mul(a[2], b[1])),
  x.sub(x.mul(a[2], b[0]), x.mul(a[0], b[2])),
  x.sub(x.mul(a[0], b[1]), x.mul(a[1], b[0])),
];

/** Zero stays zero. */
export const normalize = <V>(x: Arithmetic<V>, a: Point<V>): V[] =>
  scale(x, a, x.div(1, x.sqrt(x.max(dot(x, a, a), TINY))));

/** The same angle, from -pi to pi. */
export const wrap = <V>(x: Arithmetic<V>, angle: V): V => x.sub(angle, wholeTurns(x, angle));

export const wholeTurns = <V>(x: Arithmetic<V>, angle: V): V =>
  x.mul(x.round(x.mul(angle, 1 / TURN)), TURN);

export const conjugate = <V>(x: Arithmetic<V>, q: Point<V>): V[] => [
  q[0],
  ...negate(x, q.slice(1)),
];

/** Hamilton's product, grouped so that the vector part of q* q cancels exactly. */
export function multiply<V>(x: Arithmetic<V>, a: Point<V>, b: Point<V>): V[] {
  const [u, v] = [a.slice(1), b.slice(1)];
  const along = plus(x, scale(x, v, a[0]), scale(x, u, b[0]));
  return [x.sub(x.mul(a[0], b[0]), dot(x, u, v)), ...plus(x, along, cross(x, u, v))];
}

export function rotate<V>(x: Arithmetic<V>, q: Point<V>, vector: Point<V>): V[] {
  const axis = q.slice(1);
  const twice = scale(x, cross(x, axis, vector), 2);
  return plus(x, vector, plus(x, scale(x, twice, q[0]), cross(x, axis, twice)));
}

/** Weights under which no quaternion of simple numbers sums to 0. */
const TIE_BREAKER = [1, 0.7548776662466927, 0.5698402909980532, 0.3247179572447461];

/** The sign, 1 or -1, that brings `q` nearest to `reference`. */
export function alignment<V>(x: Arithmetic<V>, reference: Point<V>, q: Point<V>): V {
  // Half a turn apart the dot product is 0, and a term that flips with either sign decides.
  const tie = x.mul(x.mul(dot(x, reference, TIE_BREAKER), 1e-25), dot(x, q, TIE_BREAKER));
  return x.ifLess(x.add(dot(x, reference, q), tie), 0, -1, 1);
}

/** The mean rotation, from a sum of aligned quaternions; the identity if they cancel. */
export function meanRotation<V>(x: Arithmetic<V>, total: Point<V>): V[] {
  const cancels = x.less(dot(x, total, total), CANCELLED);
  return normalize(x, total).map((part, c) => x.select(cancels, c === 0 ? 1 : 0, part));
}

export const splitPose = <V>(pose: Point<V>): [V[], V[]] => [pose.slice(0, 4), pose.slice(4)];

export function composePoses<V>(x: Arithmetic<V>, a: Point<V>, b: Point<V>): V[] {
  const [[p, s], [q, t]] = [splitPose(a), splitPose(b)];
  return [...multiply(x, p, q), ...plus(x, s, rotate(x, p, t))];
}

export function invertPose<V>(x: Arithmetic<V>, pose: Point<V>): V[] {
  const [q, position] = splitPose(pose);
  const back = conjugate(x, q);
  return [...back, ...negate(x, rotate(x, back, position))];
}

export function dualOfPose<V>(x: Arithmetic<V>, pose: Point<V>): V[] {
  const [q, position] = splitPose(pose);
  return [...q, ...multiply(x, [x.constant(0), ...scale(x, position, 0.5)], q)];
}

/** Normalises on the way, so that a sum of aligned dual quaternions gives their mean. */
export function poseOfDual<V>(x: Arithmetic<V>, dualQuaternion: Point<V>): V[] {
  const [real, dual] = splitPose(dualQuaternion);
  const size = dot(x, real, real);
  const factor = x.ifLess(size, CANCELLED, 0, x.div(2, x.max(size, CANCELLED)));
  const position = multiply(x, dual, conjugate(x, real)).slice(1);
  return [...meanRotation(x, real), ...scale(x, position, factor)];
}
