import { bandEnvelope, type Session, transposeBand } from '@tswarp/core';
import { recipeBand } from '@tswarp/measures/engine';
import type { Request } from '../request.js';
import { scaleQuery } from '../windows/scaled-query.js';
import { Tiling } from '../windows/tiling.js';
import { Gate } from './gate.js';
import { Segments } from './segments.js';
import { WarpingBounds } from './warping-bounds.js';

export interface Stage {
  name: string;
  kind: 'keogh' | 'reverseKeogh' | 'warp';
  bounds: WarpingBounds;
  /** Of one job, in cells of DTW, which is the unit of every cost in the cascade. */
  cost: number;
  gate: Gate;
}

/** Block sizes from the largest down. A block much wider than the band bounds too loosely. */
function blockSizes(length: number, radius: number): number[] {
  const sizes = [];
  let size = 2 ** Math.floor(Math.log2(Math.min(Math.sqrt(length), radius + 1)));
  for (; size >= 4; size /= 4) sizes.push(size);
  return sizes;
}

/** What one session needs to run the cascade for a query, on any batch of windows. */
export function planCascade(session: Session, request: Request) {
  const { radius } = request;
  const query = scaleQuery(request, request.query);
  const [values] = query.channels;
  const { length } = values;
  const band = recipeBand(request.recipe, length, length);
  const sizes = blockSizes(length, radius);
  // A window's envelope says little once the band covers most of it.
  const usesStreamEnvelope = radius > 0 && radius <= length / 3;
  const group = Math.max(
    sizes[0] ?? 1,
    2 ** Math.max(0, Math.min(4, Math.floor(Math.log2(length / 4)))),
  );

  const stages = [...sizes, 1].flatMap((size) => {
    const bounds = new WarpingBounds(session, values, band, radius, size);
    const stage = (kind: Stage['kind'], name: string, cost: number): Stage => {
      const fullName = size > 1 ? `block ${name}` : name;
      return {
        name: fullName,
        kind,
        bounds,
        cost: (size > 1 ? 1.4 : 1) * cost + 100,
        gate: new Gate(),
      };
    };
    if (radius === 0) return [stage('keogh', 'Euclidean', length)];
    return [
      stage('keogh', 'LB_Keogh', length),
      ...(usesStreamEnvelope ? [stage('reverseKeogh', 'reversed LB_Keogh', 1.5 * length)] : []),
      stage('warp', 'DTW', 0.4 * bounds.cells + 4 * length),
    ];
  });
  return {
    query,
    radius,
    tiling: new Tiling(length, group, usesStreamEnvelope ? radius : 0),
    segments: new Segments(values, bandEnvelope(values, transposeBand(band)), radius),
    cornerGate: new Gate(),
    /** The last one gives the distance itself. */
    stages,
  };
}

export type Plan = ReturnType<typeof planCascade>;
