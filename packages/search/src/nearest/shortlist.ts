import FlatQueue from 'flatqueue';
import type { Measuring } from '../measuring.js';
import { createGoal, type Goal, rank } from '../select/goal.js';

export interface Neighbor {
  /** Its place in the collection. */
  index: number;
  distance: number;
}

export interface Wanted {
  /** The most neighbours of each query: 1 by default, or all if `maxDistance` is given. */
  top?: number;
  /** Inclusive. */
  maxDistance?: number;
}

/** A whole series, admitted and normalised, with its place in the caller's list. */
export interface Member {
  index: number;
  channels: readonly Float64Array[];
}

export const lengthOf = ({ channels }: Member): number => channels[0].length;

export function nearestGoal(measuring: Measuring, query: Member, wanted: Wanted): Goal {
  const { recipe, normalizer } = measuring;
  const [{ top, maxDistance }, length] = [wanted, lengthOf(query)];
  return createGoal(
    [{ recipe, normalizer, query: query.channels, length, radius: 0, findsStretches: false }],
    { top, maxDistance },
    length,
  );
}

interface Doubt {
  index: number;
  least: number;
  most: number;
  confirm(): number;
}

/** The nearest series to one query so far, and those that may yet prove to be among them. */
export class Shortlist {
  readonly goal: Goal;
  /** No series farther than this is wanted. */
  threshold: number;
  private found: Neighbor[] = [];
  private doubtful: Doubt[] = [];
  /** The `top` smallest upper bounds, negated. */
  private readonly ceilings = new FlatQueue<number>();

  constructor(goal: Goal, threshold = goal.maxDistance) {
    this.goal = goal;
    this.threshold = threshold;
  }

  /** The threshold, widened by the distances that rank alike. */
  get reach(): number {
    return this.threshold + 2 * this.goal.quantum;
  }

  add(neighbor: Neighbor): void {
    this.lowerTo(neighbor.distance);
    this.keep(neighbor);
  }

  /** Notes a series whose distance is only known to lie in `[least, most]`. */
  consider(doubt: Doubt): void {
    this.lowerTo(doubt.most);
    this.doubtful.push(doubt);
  }

  /**
   * Confirms the series that are still in the running, one for each step. Where only their order
   * is wanted, one whose range meets no other's keeps an estimate.
   */
  *confirmations(isOrderEnough: boolean): Generator<void> {
    const { reach, goal } = this;
    const all = this.doubtful.splice(0).filter(({ least }) => least <= reach);
    all.sort((a, b) => a.least - b.least);
    let covered = -Infinity;
    for (const [k, doubt] of all.entries()) {
      const { index, least, most } = doubt;
      const end = most + 2 * goal.quantum;
      const isAlone = covered < least && end < (all[k + 1]?.least ?? goal.maxDistance);
      covered = Math.max(covered, end);
      if (isOrderEnough && isAlone) this.keep({ index, distance: least });
      else yield this.keep({ index, distance: doubt.confirm() });
    }
  }

  /** Nearest first; ties go to the lower index. */
  neighbors(): Neighbor[] {
    const { goal } = this;
    this.found.sort((a, b) => rank(goal, a.distance) - rank(goal, b.distance) || a.index - b.index);
    return (this.found = this.found.slice(0, goal.top));
  }

  private keep(neighbor: Neighbor): void {
    const { goal, found } = this;
    if (rank(goal, neighbor.distance) > rank(goal, this.threshold)) return;
    if (found.push(neighbor) > 2 * goal.top + 16) this.neighbors();
  }

  private lowerTo(distance: number): void {
    const { ceilings, goal } = this;
    if (goal.top === Infinity || !(distance < this.threshold)) return;
    ceilings.push(0, -distance);
    if (ceilings.length > goal.top) ceilings.pop();
    if (ceilings.length === goal.top) this.threshold = -ceilings.peekValue()!;
  }
}
