import { byPlace, type Match } from '@tswarp/core';
import { type Goal, rank } from './goal.js';
import { Witnesses } from './witnesses.js';

const NOTICEABLE = 0.005;

/** A candidate is `settled` if no better window anywhere can overlap it. */
export interface Finding extends Match {
  isSettled: boolean;
  /** Which of the job's shapes it matches. */
  shape: number;
}

/** The order of findings that tie. */
export const byPlaceAndShape = (a: Match & { shape: number }, b: typeof a): number =>
  byPlace(a, b) || a.shape - b.shape;

/** A threshold as it stands at any moment. */
export interface Limit {
  /** The largest distance that can still be a match. */
  readonly reach: number;
}

/**
 * The rank above which no window can be a match. The k-th best so far would not be safe, since one
 * better window can evict two. The worst of k that are too far apart to share a rival is, and so is
 * the worst of k that are settled.
 */
export class Threshold implements Limit {
  private readonly goal: Goal;
  private readonly distant: Witnesses;
  private readonly settled: Witnesses;
  private current: number;

  constructor(goal: Goal) {
    this.goal = goal;
    this.distant = Threshold.distantWitnesses(goal);
    this.settled = new Witnesses(goal.top, 1);
    this.current = rank(goal, goal.maxDistance);
  }

  static distantWitnesses({ top, spacing }: Goal): Witnesses {
    return new Witnesses(top, 2 * spacing - 1);
  }

  get value(): number {
    return this.current;
  }

  /** The largest distance whose rank is within the threshold. */
  get reach(): number {
    return this.current + this.goal.quantum;
  }

  /** For a shape whose distance `unit` ranks as 1. */
  scaledBy(unit: number): Limit {
    // Dividing a distance by the unit may round it down into reach.
    const reach = () => this.reach * unit * (unit === 1 ? 1 : 1 + 1e-15 * Math.sign(this.reach));
    return {
      get reach() {
        return reach();
      },
    };
  }

  lowerTo(value: number): void {
    this.current = Math.min(this.current, value);
  }

  /** Whether a window whose distance is `least` or more could help to lower it noticeably. */
  mayGainFrom(end: number, least: number): boolean {
    return least <= this.reach && this.distant.wouldTake(end, least + Math.abs(least) * NOTICEABLE);
  }

  offer({ end, distance, isSettled }: Finding): void {
    const ranked = rank(this.goal, distance);
    this.distant.offer(end, ranked);
    if (isSettled) this.settled.offer(end, ranked);
    this.lowerTo(Math.min(this.distant.worst, this.settled.worst));
  }
}
