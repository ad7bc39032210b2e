import type { Rule } from './rule.js';

/** Facts that lower bounds and float32 screening rely on. A measure gets neither without them. */
export interface Properties {
  /**
   * The distance is the root of the least sum of costs over the paths that step right, down or
   * diagonally within the band. The lock-step sum is the case of radius 0.
   */
  readonly rootedPathSum?: boolean;
}

/** A measure as plain data. Its rules read each parameter `p` as `parameter_p`. */
export interface Measure {
  readonly name: string;
  /** `grid` warps; `fold` sums over aligned points. */
  readonly schedule: 'grid' | 'fold';
  readonly defaults: Readonly<Record<string, number>>;
  /** Gives `total`, from `cost` and, in a grid, `diagonal_total`, `up_total` and `left_total`. */
  readonly cell: Rule;
  /** Gives `distance`, from the last `total`. */
  readonly finish: Rule;
  readonly properties: Properties;
}
