import { bandEnvelope, type Session, transposeBand } from '@tswarp/core';
import { recipeBand } from '@tswarp/measures/engine';
import type { Request } from '../request.js';
import { planFraming } from '../windows/frame-windows.js';
import { scaleQuery } from '../windows/scaled-query.js';
import { Tiling } from '../windows/tiling.js';

import { CellBounds } from './cell-bounds.js';
import { CORNER } from './corners.js';
import { Gate } from './gate.js';

import { planSegments } from './segments.js';
import { euclideanStage, warpingStage } from './stages.js';

/** Block sizes from the largest down. A block much wider than the band bounds too loosely. */
function blockSizes(length: number, radius: number): number[] {
  const sizes = [];
  let size = 2 ** Math.floor(Math.log2(Math.min(Math.sqrt(length), radius + 1)));
  for (; size >= 4; size /= 4) sizes.push(size);
  return sizes;
}

/** Larger cells make the sieve cheaper, but with fewer than some 30 in a window it leaks. */
const cellSize = (length: number) =>
  2 ** Math.max(0, Math.floor(Math.log2(Math.min(length / 24, Math.sqrt(length) / 2))));

/** What one session needs to run the cascade for a query, on any batch of windows. */
export function planCascade(session: Session, request: Request) {
  const { radius } = request;
  const query = scaleQuery(request, request.query);
  const [values] = query.channels;
  const { length } = values;
  const band = recipeBand(request.recipe, length, length);
  const sizes = blockSizes(length, radius);
  const cell = cellSize(length);
  const group = Math.max(sizes[0] ?? 1, cell, length < 16 ? 1 : 4);
  const tiling = Tiling.anchored(length, { group, cell });
  const spared = radius > 0 && length >= 16 ? CORNER.length : 0;
  const envelope =
    radius > 0 ? bandEnvelope(values, transposeBand(band)) : { lower: values, upper: values };
  const shape = { query: values, band, envelope, radius, cell, spared };

  // Best first needs many tiles to choose from; small cells need room for the sieve's own columns.
  const { values: usual, mostValues = usual, jobs } = session.appetite;
  const room =
    Math.min(mostValues, usual * (length < 256 && radius > 0 ? 1 : 2)) / (cell < 4 ? 2 : 1);
  return {
    query,
    radius,
    tiling,
    batch:
      radius > 0
        ? tiling.batch(room)
        : tiling.batchForFft({
            values: room,
            mostValues: Math.max(room, cell < 4 ? 0 : mostValues),
            jobs,
          }),
    framing: planFraming(session, request, query, tiling),
    /** The windows in a group of the sieve, and in a block that it passes on. */
    cell,
    group,
    segments: planSegments(shape),
    cellBounds: new CellBounds(session, shape),
    envelopeGate: new Gate(),
    cornerGate: spared > 0 ? new Gate() : undefined,
    /** The last one gives the distance itself. */
    stages:
      radius === 0
        ? [euclideanStage(session, values)]
        : [...sizes, 1].map((size) => warpingStage(session, values, band, size)),
  };
}

export type Plan = ReturnType<typeof planCascade>;
