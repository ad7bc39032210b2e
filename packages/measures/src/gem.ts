import { type Arithmetic, InputError, type Point, power, type Space } from '@tswarp/core';
import { glideMeasure, type Move } from './define/glide-measure.js';
import { between, wholeBetween } from './define/parameters.js';
import { GEOMETRIC } from './define/traits.js';

const offsets = <V>(point: Point<V>) =>
  Object.fromEntries(point.map((value, c) => [`offset${c}`, value]));

function difference<V>(x: Arithmetic<V>, space: Space, { a, b }: Record<'a' | 'b', Point<V>>): V[] {
  if (space.difference && space.blend) return space.difference(x, a, b);
  throw new InputError(`gem needs a difference and a blend, which the space "${space.name}" lacks`);
}

/**
 * Gliding Elastic Match (thesis 4.2). The first series may match a stretch of the second that is up
 * to `shrink` times shorter or `stretch` times longer, while the offset between them follows any
 * trend at the rate `alpha`. The distance is the p-th root of the mean p-th power of the errors.
 */
export const gem = /* @__PURE__ */ glideMeasure({
  name: 'gem',
  defaults: { shrink: 2, stretch: 2, alpha: 0.01, p: 2, symmetric: true },
  ranges: {
    shrink: /* @__PURE__ */ wholeBetween(1, 32),
    stretch: /* @__PURE__ */ wholeBetween(1, 32),
    alpha: /* @__PURE__ */ between(0, 1),
    p: /* @__PURE__ */ between(0.1, 20),
  },
  properties: ({ symmetric }) => ({ ...GEOMETRIC, symmetric }),
  growth: 0,
  both: ({ symmetric }) => (symmetric ? 'smaller' : undefined),
  moves: ({ shrink, stretch }) => [
    ...Array.from({ length: stretch }, (_, l): Move => [1, l + 1]),
    ...Array.from({ length: shrink - 1 }, (_, k): Move => [k + 2, 1]),
  ],
  begin: (x, { space, point }) => ({
    total: x.constant(0),
    length: x.constant(1),
    ...offsets(difference(x, space, point)),
  }),
  step(x, { space, point }, from, [k, l], { alpha, p }) {
    const previous = point.a.map((_, c) => from[`offset${c}`]);
    const { offset, cost } = space.blend!(
      x,
      difference(x, space, point),
      previous,
      (1 - alpha) ** (l / k),
    );
    return {
      total: x.add(from.total, power(x, cost, p / 2)),
      length: x.add(from.length, 1),
      ...offsets(offset),
    };
  },
  divisor: ({ length }) => length,
  finish: (x, total, _, { p }) => power(x, total, 1 / p),
});
