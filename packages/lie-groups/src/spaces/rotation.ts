import { type Arithmetic, type Point, vectors } from '@tswarp/core';
import {
  alignment,
  conjugate,
  dot,
  meanRotation,
  minus,
  multiply,
  negate,
  normalize,
  plus,
  scale,
  TINY,
} from '../algebra.js';
import { admitQuaternions, checkQuaternions } from './admit.js';
import { groupFrames, type GroupSpace } from './group-space.js';
import { squaredAngle } from './trigonometry.js';

const ambient = /* @__PURE__ */ vectors([1, 1, 1, 1]);

/** To the nearer of `b` and `-b`. From the dot product it would be cheaper, but cancel. */
function squaredChord<V>(x: Arithmetic<V>, a: Point<V>, b: Point<V>): V {
  const opposite = plus(x, a, b);
  return x.min(ambient.cost(x, a, b), dot(x, opposite, opposite));
}

/** From `from` straight to the nearer of `to` and `-to`. */
export const chord = <V>(x: Arithmetic<V>, from: Point<V>, to: Point<V>): V[] =>
  minus(x, scale(x, to, alignment(x, from, to)), from);

export function blendRotations<V>(
  x: Arithmetic<V>,
  from: Point<V>,
  to: Point<V>,
  share: number,
): V[] {
  return normalize(x, plus(x, from, scale(x, chord(x, from, to), share)));
}

/** Unit quaternions w, x, y, z. The cost is the squared angle between them, in radians. */
export const rotation: GroupSpace = {
  name: 'rotation',
  channels: 4,
  compose: multiply,
  cost: (x, a, b) => squaredAngle(x, squaredChord(x, a, b)),
  bound(x, point, lower, upper) {
    const [same, opposite] = [point, negate(x, point)].map((q) =>
      ambient.bound!(x, q, lower, upper),
    );
    return x.mul(x.min(same, opposite), 4);
  },
  difference(x, a, b) {
    // Dividing makes it exactly the identity for equal points, so that GEM gives them exactly 0.
    const w = x.div(dot(x, a, b), x.max(dot(x, a, a), TINY));
    return [w, ...multiply(x, conjugate(x, a), b).slice(1)];
  },
  blend(x, from, to, share) {
    const offset = blendRotations(x, from, to, share);
    return { offset, cost: squaredAngle(x, ambient.cost(x, from, offset)) };
  },
  frames: groupFrames(
    multiply,
    (_, point) => [...point],
    (x, sums) => conjugate(x, meanRotation(x, sums)),
  ),
  check: checkQuaternions,
  admit: admitQuaternions,
};
