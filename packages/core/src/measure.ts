import type { Window } from './band.js';
import type { AnySeries } from './channels.js';
import type { Rule } from './rule.js';
import type { Space } from './space.js';
import type { Combine } from './tasks.js';

/** Facts that shortcuts rely on. A measure that declares none gets none, and is still right. */
export interface Properties {
  /**
   * The distance is the root of the least sum of costs over the paths that step right, down or
   * diagonally within the band; the lock-step sum is the case of radius 0. Lower bounds need this,
   * and it bounds the error of float32, which may therefore screen.
   */
  readonly rootedPathSum?: boolean;
  /** Swapping the series changes nothing: a square matrix takes half the work. */
  readonly symmetric?: boolean;
  /** Adding one number to both series changes nothing: they are centred before narrowing. */
  readonly ignoresShift?: boolean;
  /** Scaling both series scales the distance alike: extreme magnitudes are rescaled. */
  readonly scalesWithData?: boolean;
}

/** The cells that a path may visit. */
export interface Constraint {
  readonly window: Window;
  /** The steepest slope of Itakura's parallelogram. */
  readonly itakura?: number;
  /** FastDTW's radius: the band follows the path between coarser copies of the series. */
  readonly refine?: number;
}

/** One run of the cell rule. Most measures have a single part: `a` along rows, `b` along columns. */
export interface Part {
  readonly rows: 'a' | 'b';
  readonly columns: 'a' | 'b';
  /** The one channel that it reads, where channels warp independently. */
  readonly channel?: number;
}

/**
 * A measure with its options settled, as plain data. Its rules read channel `c` of the points as
 * `a<c>` (rows) and `b<c>` (columns), their neighbours as `previousA<c>`, `nextB<c>` and so on,
 * their indices `i` and `j`, the lengths `rows` and `columns`, and `numbers`.
 */
interface RecipeBase {
  readonly name: string;
  /** The name of its space; `real` for one unweighted channel. */
  readonly space: string;
  readonly channels: number;
  /** As the space's. */
  readonly weights?: readonly number[];
  readonly properties: Properties;
  /** Kept out of the rules, so that a new parameter value needs no new kernel. */
  readonly numbers: Readonly<Record<string, number>>;
  readonly parts: readonly Part[];
  /** Samples at each end of a series that serve only as neighbours. */
  readonly margin: number;
  readonly needsEqualLengths: boolean;
  /** Whether each channel is z-normalised first. */
  readonly normalizes: boolean;
  /** The distance grows as this power of the length: 0.5 for a rooted sum, 1 for a sum. */
  readonly growth: number;
  readonly cell: Rule;
  /** The outputs of a part that `finish` reads, as `<name>_<part>`. */
  readonly results: readonly string[];
  /** Gives `distance`, and the `total` that it comes from. */
  readonly finish: Rule;
  /** For a rooted path sum: the space's bound, from `b<c>`, `lower<c>` and `upper<c>`. */
  readonly bound?: Rule;
}

/** `cell` gives the terms for one pair of aligned points. */
export interface FoldRecipe extends RecipeBase {
  readonly schedule: 'fold';
  readonly combine: Combine;
}

/** `cell` also reads `diagonal_v`, `up_v` and `left_v` for each of its outputs `v`. */
export interface GridRecipe extends RecipeBase {
  readonly schedule: 'grid';
  readonly constraint: Constraint;
  /** Where a path may end. Unless at the corner, the output `best` carries the least such total. */
  readonly end: 'corner' | 'lastRow' | 'anywhere';
  /** The borders, from `b` and `j` or from `a` and `i`, and from `before`, the previous total. */
  readonly top: Rule;
  readonly side: Rule;
  /** Gives what `cell` reads as `weight`, from `lag`, the distance from the diagonal. */
  readonly weight?: Rule;
}

/** The rules of a `GlideTask`. Among the values are `start`, the path's first column. */
export interface GlideRecipe extends RecipeBase {
  readonly schedule: 'glide';
  readonly first: Rule;
  /** Gives the `total` of a path that ends in a cell. */
  readonly last: Rule;
  readonly outside: Readonly<Record<string, number>>;
}

/** `cell` gives the cost of a pair of points. */
export interface WalkRecipe extends RecipeBase {
  readonly schedule: 'walk';
  readonly constraint: Constraint;
}

export type Recipe = FoldRecipe | GridRecipe | GlideRecipe | WalkRecipe;

/** Options of every measure. */
export interface SpaceOptions {
  /** What the points are; plain numbers or vectors by default. */
  space?: Space;
  /** A factor for each channel's squared difference. */
  weights?: readonly number[];
}

/** What a recipe is for: the distance or the path of two series, or stretches of any length in a stream. */
export type Use = 'whole' | 'path' | 'stretches';

/** A distance function that other calls, such as `search`, also accept as a value. */
export interface Measure<Options extends object = object> {
  (a: AnySeries, b: AnySeries, options?: Options & SpaceOptions): number;
  /** Its name on the command line and in messages. */
  readonly id: string;
  /** The names of its options. */
  readonly options: readonly string[];
  /** Whether its matches have any length, as GEM's do, rather than the query's. */
  readonly findsStretches: boolean;
  /** Checks the options, and records the rules. */
  recipe(options?: Options & SpaceOptions, channels?: number, use?: Use): Recipe;
}
