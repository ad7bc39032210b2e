import {
  type Arithmetic,
  byPosition,
  byRow,
  bySample,
  cellCount,
  type Column,
  GAP,
  type Inputs,
  recordOnce,
  type Session,
  slice,
  type Symbolic,
} from '@tswarp/core';
import { comparisonTask, recipeBand } from '@tswarp/measures/engine';
import { exactDistance } from '../exact.js';
import type { Request } from '../request.js';
import { batches, type Outcome, type Pause, type Runner } from '../shards/runner.js';
import { correlateWindows, fftDistance } from '../windows/fft-distances.js';
import { FARTHEST } from '../windows/frame-rules.js';
import { eachBySample, windowFramer, type Windows } from '../windows/frame-windows.js';
import { scaleQuery } from '../windows/scaled-query.js';
import { Tiling } from '../windows/tiling.js';

export interface ProfileOutcome extends Outcome {
  from: number;
  distances: Float64Array;
  isApproximate: boolean;
}

/** What a backend writes in place of a distance. */
const [HAS_GAP, DOUBTFUL] = [-2, -1];

/** A distance whose error bound is a larger share of it than this is computed again, directly. */
const TOLERANCE = { float64: 1e-9, float32: 1e-2 };

function checked(x: Arithmetic<Symbolic>, v: Inputs, squared: Symbolic, error: Symbolic | number) {
  const distance = x.sqrt(x.max(squared, 0));
  const doubt = x.add(x.mul(v.slack, distance), x.mul(error, 0.5));
  const sure = x.select(x.less(doubt, x.mul(squared, v.tolerance)), distance, DOUBTFUL);
  const unclamped = x.select(x.less(x.abs(v.mean), FARTHEST), sure, DOUBTFUL);
  return { distance: x.select(x.less(v.squares, GAP ** 2 / 2), unclamped, HAS_GAP) };
}

const fftRule = recordOnce(() => (x, v) => {
  const { squared, error } = fftDistance(x, v);
  return checked(x, v, squared, error);
});
const totalRule = recordOnce(() => (x, v) => checked(x, v, v.total, 0));

/** Computes the distance of every window: by FFT in lock-step, else by the measure's own grid. */
export function profileRunner(session: Session, request: Request): Runner<ProfileOutcome> {
  const { recipe, radius } = request;
  const query = scaleQuery(request);
  const { length } = query.values;
  const tiling = new Tiling(length, 1, 0);
  const frame = windowFramer(session, request, query, tiling);
  const exact = exactDistance(request);
  const cells = cellCount(recipeBand(recipe, length, length));
  const rows = { length, samples: byRow(session.upload(query.values)) };
  const side = [session.upload(new Float64Array(length + 1).fill(Infinity, 1))];
  const batch = tiling.batch(session.appetite.values);

  async function warpAll(windows: Windows, total: Column, pause: Pause): Promise<void> {
    const frame = { mean: byPosition(windows.mean), scale: byPosition(windows.scale) };
    const columns = { length, samples: bySample(windows.samples), frame };
    const task = comparisonTask(session, recipe, { rows, columns, side, into: [total] });
    const jobs = session.jobs(
      new Uint32Array(windows.count).map((_, start) => tiling.position(start)),
    );
    const { appetite } = session;
    const count = appetite.jobs * Math.ceil(appetite.cells / cells / appetite.jobs);
    for (let first = 0; first < jobs.length; first += count) {
      const piece = task(slice(jobs, first, first + count));
      if (piece.schedule === 'grid') session.grid(piece);
      // A device works ahead of us unless we wait for it.
      await session.read(slice(total, 0, 1));
      await pause(Math.min(1, (first + count) / jobs.length));
    }
  }

  async function distancesOf(windows: Windows, pause: Pause) {
    const { tiles, bound: total, mean, slack, squares } = windows;
    if (radius > 0) await warpAll(windows, total, pause);
    const operands =
      radius > 0
        ? eachBySample({ total, mean, slack, squares })
        : correlateWindows(session, query.values, tiling, windows, tiles);
    session.map({
      jobs: tiles,
      steps: tiling.stride,
      rule: radius > 0 ? totalRule() : fftRule(),
      operands: { ...operands, tolerance: TOLERANCE[session.precision] },
      into: { distance: bySample(total) },
    });
    return session.read(total);
  }

  return {
    batch,
    close: () => session.close(),
    async run(shard, pauseShard) {
      const distances = new Float64Array(shard.to - shard.from);
      let skipped = 0;
      for (const { from, samples, pause } of batches(shard, batch, pauseShard)) {
        const release = session.scope();
        const windows = await frame(samples);
        const found = await distancesOf(windows, pause);
        release();
        const own = distances.subarray(from - shard.from);
        for (const start of untile(found, tiling, windows.count, 1 / query.unit, own)) {
          own[start] = exact(samples, start);
          await pause(1);
        }
        skipped += windows.skipped;
        await pause(1);
      }
      const isApproximate = session.precision === 'float32';
      return { skipped, deferred: [], from: shard.from, distances, isApproximate };
    },
  };
}

/** Copies a column's distances out in stream order, and returns the starts of the doubtful ones. */
function untile(
  found: ArrayLike<number>,
  { stride, pitch }: Tiling,
  count: number,
  unit: number,
  into: Float64Array,
) {
  const doubtful = [];
  for (let first = 0, position = 0; first < count; first += stride, position += pitch) {
    for (let k = 0, end = Math.min(stride, count - first); k < end; k++) {
      const distance = found[position + k];
      if (distance >= 0) into[first + k] = distance * unit;
      else if (distance === HAS_GAP) into[first + k] = NaN;
      else doubtful.push(first + k);
    }
  }
  return doubtful;
}
