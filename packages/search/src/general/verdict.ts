import {
  type Arithmetic,
  type Inputs,
  type Precision,
  type Recipe,
  record,
  replay,
  type Rule,
  type Symbolic,
} from '@tswarp/core';
import { SAFE_TOTALS } from '@tswarp/measures/engine';

/** Written in place of a distance that the backend cannot vouch for. */
export const DOUBTFUL = -(2 ** 98);

/** A result whose error may be a larger share of it than this is computed again, directly. */
export const TOLERANCE = { float64: 1e-9, float32: 1e-2 };

/** Turns a distance into what is written. */
export type Verdict = (x: Arithmetic<Symbolic>, distance: Symbolic, inputs: Inputs) => Symbolic;

/**
 * From a recipe's results to a verdict, or to `DOUBTFUL` where the total has overflowed or is below
 * `floor`. A total above `limit` was abandoned, and is only known to be above it.
 */
export function verdictRule(recipe: Recipe, precision: Precision, verdict: Verdict): Rule {
  return record((x, v) => {
    const input = (name: string) =>
      name === 'total_0' && recipe.properties.rootedPathSum ? x.min(v[name], v.limit) : v[name];
    const { distance, total } = replay<Symbolic>(recipe.finish, x, input);
    const isInRange = x.less(x.max(x.abs(total), x.abs(distance)), SAFE_TOTALS[precision][1]);
    return {
      verdict: x.select(
        x.less(total, v.floor),
        DOUBTFUL,
        x.select(isInRange, verdict(x, distance, v), DOUBTFUL),
      ),
    };
  });
}
