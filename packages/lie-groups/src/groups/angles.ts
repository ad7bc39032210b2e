import { float64 } from '@tswarp/core';
import { CANCELLED, dot, wholeTurns, wrap } from '../algebra.js';
import { defineGroup, type LieGroup } from './group.js';

/** The circle, as angles in radians. It acts on the plane. */
export const angles: LieGroup<number> = /* @__PURE__ */ defineGroup<number>({
  dimension: 1,
  identity: 0,
  compose: (a, b) => wrap(float64, a + b),
  invert: (angle) => wrap(float64, -angle),
  act(angle, [x, y]) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [cos * x - sin * y, sin * x + cos * y];
  },
  exp: ([angle]) => wrap(float64, angle),
  log: (angle) => [wrap(float64, angle)],
  mean(elements, shares) {
    const [cos, sin] = [Math.cos, Math.sin].map((part) => dot(float64, elements.map(part), shares));
    return cos * cos + sin * sin < CANCELLED ? 0 : Math.atan2(sin, cos);
  },
  nearest: (reference, angle) => angle - wholeTurns(float64, angle - reference),
});
