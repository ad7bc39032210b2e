import { KeptMatches } from '@tswarp/core';
import FlatQueue from 'flatqueue';
import { type Goal, rank } from './goal.js';
import { byPlaceAndShape, type Finding, Threshold } from './threshold.js';

/** Until it is exact, `distance` is a lower bound. */
export interface Finalist extends Finding {
  isExact: boolean;
}

/** The windows of one range that no bound could remove. Each is confirmed only if it matters. */
export class Finalists {
  confirmations = 0;
  readonly all: Finalist[] = [];
  private readonly goal: Goal;
  private readonly threshold: Threshold;
  private readonly exactDistance: (finalist: Finalist) => number;

  constructor(goal: Goal, threshold: Threshold, exactDistance: (finalist: Finalist) => number) {
    this.goal = goal;
    this.threshold = threshold;
    this.exactDistance = exactDistance;
  }

  /** Takes windows in, and confirms those that may lower the threshold.  */
  add(arrivals: Finalist[]): void {
    if (this.goal.top < Infinity)
      arrivals.sort((a, b) => a.distance - b.distance || a.start - b.start);
    for (const finalist of arrivals) {
      if (finalist.distance > this.threshold.reach) continue;
      this.all.push(finalist);
      if (this.threshold.mayGainFrom(finalist.end, finalist.distance)) this.confirm(finalist);
    }
  }

  /**
   * Runs the greedy selection as far as this range alone can, and returns every window that may
   * still be a match. One that ends in `[from, to)` has all its rivals inside the range.
   */
  async select(from: number, to: number, pause: () => Promise<void>): Promise<Finding[]> {
    const { goal, threshold } = this;
    const queue = new FlatQueue<Finalist>();
    for (const finalist of this.all) queue.push(finalist, rank(goal, finalist.distance));
    const findings: Finding[] = [];
    const taken = new KeptMatches<Finding>(goal.overlap, goal.longest);
    const distant = Threshold.distantWitnesses(goal);
    let settledCount = 0;

    while (queue.length > 0 && queue.peekValue()! <= threshold.value) {
      const level = queue.peekValue()!;
      const tied: Finalist[] = [];
      while (queue.peekValue() === level) tied.push(queue.pop()!);
      for (const finalist of tied.sort(byPlaceAndShape)) {
        if (taken.hasRival(finalist, (rival) => rival.isSettled)) continue;
        if (!finalist.isExact) {
          this.confirm(finalist);
          await pause();
        }
        if (rank(goal, finalist.distance) > level) {
          queue.push(finalist, rank(goal, finalist.distance));
          continue;
        }
        finalist.isSettled = finalist.end >= from && finalist.end < to && !taken.hasRival(finalist);
        threshold.offer(finalist);
        findings.push(finalist);
        taken.add(finalist);
        // Whatever follows enough sure matches loses to them, even on a tie.
        distant.offer(finalist.end, level);
        settledCount += Number(finalist.isSettled);
        if (settledCount >= goal.top || distant.worst < Infinity) return findings;
      }
    }
    return findings;
  }

  private confirm(finalist: Finalist): void {
    if (!finalist.isExact) {
      finalist.distance = this.exactDistance(finalist);
      finalist.isExact = true;
      this.confirmations++;
    }
    this.threshold.offer(finalist);
  }
}
