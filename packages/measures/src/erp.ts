import type { Arithmetic, Point } from '@tswarp/core';
import { gridMeasure } from './define/grid-measure.js';
import type { Points } from './define/points.js';
import { least } from './define/traits.js';

const toGap = <V>(
  x: Arithmetic<V>,
  { distanceOf, weights }: Points<V>,
  point: Point<V>,
  gap: number,
) =>
  distanceOf(
    point,
    weights.map(() => x.constant(gap)),
  );

/** Edit distance with real penalty (Chen and Ng 2004): an unmatched point pays its distance to `gap`. */
export const erp = /* @__PURE__ */ gridMeasure({
  name: 'erp',
  defaults: { gap: 0 },
  properties: { symmetric: true },
  border: (x, border, { gap }) => x.add(border.before, toGap(x, border, border.beside, gap)),
  cell: (x, cell, { gap }) =>
    least(x, {
      diagonal: x.add(cell.diagonal, cell.distance),
      up: x.add(cell.up, toGap(x, cell, cell.point.a, gap)),
      left: x.add(cell.left, toGap(x, cell, cell.point.b, gap)),
    }),
});
