import type { Window } from './band.js';
import type { Rule } from './rule.js';
import type { Series } from './series.js';
import type { Combine } from './tasks.js';

/** Facts that lower bounds and float32 screening rely on. A measure gets neither without them. */
export interface Properties {
  /**
   * The distance is the root of the least sum of squared differences over the paths that step
   * right, down or diagonally within the band. The lock-step sum is the case of radius 0.
   */
  readonly rootedPathSum?: boolean;
}

/**
 * A measure with its options settled, as plain data. Its rules read the points `a` (rows) and `b`
 * (columns), their neighbours `previousA`, `nextA`, `previousB` and `nextB`, their indices `i` and
 * `j`, the lengths `rows` and `columns`, and `numbers`.
 */
interface RecipeBase {
  readonly name: string;
  readonly properties: Properties;
  /** Kept out of the rules, so that a new parameter value needs no new kernel. */
  readonly numbers: Readonly<Record<string, number>>;
  /** Gives `distance`, from the outputs of `cell` and the lengths. */
  readonly finish: Rule;
}

export interface FoldRecipe extends RecipeBase {
  readonly schedule: 'fold';
  /** The terms for one pair of aligned points. */
  readonly cell: Rule;
  readonly combine: Readonly<Record<string, Combine>>;
}

export interface GridRecipe extends RecipeBase {
  readonly schedule: 'grid';
  readonly window: Window;
  /** Also reads `diagonal_v`, `up_v` and `left_v` for each of its outputs `v`. */
  readonly cell: Rule;
  /** The borders, from `b` and `j` or from `a` and `i`, and from `before`, the previous total. */
  readonly top: Rule;
  readonly side: Rule;
}

export type Recipe = FoldRecipe | GridRecipe;

/** A distance function that other calls, such as `search`, also accept as a value. */
export interface Measure<Options extends object = object> {
  (a: Series, b: Series, options?: Options): number;
  /** Its name on the command line and in messages. */
  readonly id: string;
  /** The names of its options. */
  readonly options: readonly string[];
  /** Checks the options, and records the rules. */
  recipe(options?: Options): Recipe;
}
