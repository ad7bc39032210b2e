// Squared Euclidean distances of all windows by FFT (thesis 3.2.2), each with a bound on its error.
import {
  type Arithmetic,
  byJob,
  bySample,
  CEILING,
  correlateRoundings,
  FLOOR,
  type Inputs,
  type Jobs,
  type Operands,
  recordOnce,
  roundoff,
  type Session,
  type Symbolic,
  eachBySample,
} from '@tswarp/core';
import { sumError, type Windows } from './frame-windows.js';
import type { Tiling } from './tiling.js';

/** A gap or a clamped spike would drown its tile; windows that hold one are not judged here. */
const usable = (x: Arithmetic<Symbolic>, sample: Symbolic) =>
  x.select(x.less(x.abs(sample), CEILING), sample, 0);
const norm = (x: Arithmetic<Symbolic>, { energy }: Inputs) =>
  x.mul(x.sqrt(x.max(energy, FLOOR ** 2)), 1.25);

const energyRule = recordOnce(() => (x, v) => ({ energy: x.square(usable(x, v.sample)) }));
const unitRule = recordOnce(() => (x, v) => ({
  unit: x.mul(usable(x, v.sample), x.div(1, norm(x, v))),
}));

/** For rules that run on the operands of `correlateWindows`. */
export function fftDistance(x: Arithmetic<Symbolic>, v: Inputs, mean = v.mean, scale = v.scale) {
  const { sum } = v;
  const product = x.mul(x.sub(x.mul(v.product, norm(x, v)), x.mul(mean, v.querySum)), scale);
  const scaled = (value: Symbolic) => x.mul(x.mul(value, scale), scale);
  const positive = x.add(v.squares, x.mul(x.square(mean), v.length));
  const energy = scaled(x.sub(positive, x.mul(x.add(mean, mean), sum)));
  return {
    squared: x.sub(x.add(energy, v.queryEnergy), x.add(product, product)),
    error: x.add(
      x.mul(x.mul(norm(x, v), scale), v.productError),
      x.mul(x.add(scaled(positive), v.queryEnergy), v.sumError),
    ),
  };
}

/** Correlates these tiles with the query. The operands are for a `map` over the same tiles. */
export function correlateWindows(
  session: Session,
  query: Float64Array,
  { span, stride, length }: Tiling,
  { samples, sum, squares, mean, scale, slack }: Windows,
  tiles: Jobs,
): Operands {
  const [unit, product] = [session.column(samples.length), session.column(samples.length)];
  const [sample, energy] = [bySample(samples), byJob(session.column(tiles.length))];
  const along = { jobs: tiles, steps: span };
  session.fold({
    ...along,
    rule: energyRule(),
    operands: { sample },
    combine: { energy: 'sum' },
    into: { energy },
  });
  session.map({
    ...along,
    rule: unitRule(),
    operands: { sample, energy },
    into: { unit: bySample(unit) },
  });
  session.correlate({ jobs: tiles, count: stride, query, samples: unit, into: product });

  let [querySum, queryEnergy] = [0, 0];
  for (let i = 0; i < length; i++) {
    querySum += query[i];
    queryEnergy += query[i] ** 2;
  }
  return {
    ...eachBySample({ product, sum, squares, mean, scale, slack }),
    energy,
    length,
    querySum,
    queryEnergy,
    productError:
      2 * (correlateRoundings(span) + 8) * roundoff(session.precision) * Math.sqrt(queryEnergy),
    sumError: 2 * sumError(session, length),
  };
}
