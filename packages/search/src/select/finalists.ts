import FlatQueue from 'flatqueue';
import { type Goal, rank } from './goal.js';
import { type Finding, Threshold } from './threshold.js';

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
  private readonly exactDistance: (start: number) => number;

  constructor(goal: Goal, threshold: Threshold, exactDistance: (start: number) => number) {
    this.goal = goal;
    this.threshold = threshold;
    this.exactDistance = exactDistance;
  }

  /** Takes windows in, and confirms those that may lower the threshold. */
  add(arrivals: Finalist[]): void {
    if (this.goal.top < Infinity)
      arrivals.sort((a, b) => a.distance - b.distance || a.start - b.start);
    for (const finalist of arrivals) {
      if (finalist.distance > this.threshold.reach) continue;
      this.all.push(finalist);
      if (this.threshold.mayGainFrom(finalist.start, finalist.distance)) this.confirm(finalist);
    }
  }

  /**
   * Runs the greedy selection as far as this range alone can, and returns every window that may
   * still be a match. One that starts in `[from, to)` has all its rivals inside the range.
   */
  async select(from: number, to: number, pause: () => Promise<void>): Promise<Finding[]> {
    const { goal, threshold } = this;
    const queue = new FlatQueue<Finalist>();
    for (const finalist of this.all) queue.push(finalist, rank(goal, finalist.distance));
    const findings: Finding[] = [];
    const taken = new Map<number, Finding[]>();
    const bucket = (start: number) => Math.floor(start / goal.spacing);
    const distant = Threshold.distantWitnesses(goal);
    let settledCount = 0;

    while (queue.length > 0 && queue.peekValue()! <= threshold.value) {
      const level = queue.peekValue()!;
      const tied: Finalist[] = [];
      while (queue.peekValue() === level) tied.push(queue.pop()!);
      for (const finalist of tied.sort((a, b) => a.start - b.start)) {
        const { start } = finalist;
        const own = bucket(start);
        const hasRival = (test: (rival: Finding) => boolean) =>
          [own - 1, own, own + 1].some((near) =>
            taken
              .get(near)
              ?.some((rival) => Math.abs(rival.start - start) < goal.spacing && test(rival)),
          );
        if (hasRival((rival) => rival.isSettled)) continue;
        if (!finalist.isExact) {
          this.confirm(finalist);
          await pause();
        }
        if (rank(goal, finalist.distance) > level) {
          queue.push(finalist, rank(goal, finalist.distance));
          continue;
        }
        finalist.isSettled = start >= from && start < to && !hasRival(() => true);
        threshold.offer(finalist);
        findings.push(finalist);
        if (!taken.get(own)?.push(finalist)) taken.set(own, [finalist]);
        // Whatever follows enough sure matches loses to them, even on a tie.
        distant.offer(start, level);
        settledCount += Number(finalist.isSettled);
        if (settledCount >= goal.top || distant.worst < Infinity) return findings;
      }
    }
    return findings;
  }

  private confirm(finalist: Finalist): void {
    if (!finalist.isExact) {
      finalist.distance = this.exactDistance(finalist.start);
      finalist.isExact = true;
      this.confirmations++;
    }
    this.threshold.offer(finalist);
  }
}
