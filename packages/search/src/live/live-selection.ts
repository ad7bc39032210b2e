import { KeptMatches } from '@tswarp/core';
import { type Goal, rank } from '../select/goal.js';
import { byPlaceAndShape, type Finding } from '../select/threshold.js';

/** The greedy selection of a batch search, decided as early as the samples so far allow. */
export class LiveSelection {
  private readonly goal: Goal;
  readonly maxDelay: number;
  /** Whether a later candidate always starts later, and so loses a tie. */
  private readonly hasOneLength: boolean;
  /** Undecided, by their ends. */
  private waiting: Finding[] = [];
  /** Kept, and recent enough to overlap a later candidate. */
  private recent: Finding[] = [];
  /** Kept, but behind an earlier candidate that is undecided. */
  private ready: Finding[] = [];

  constructor(goal: Goal, maxDelay: number, hasOneLength: boolean) {
    this.goal = goal;
    this.maxDelay = Math.max(maxDelay, goal.spacing);
    this.hasOneLength = hasOneLength;
  }

  /** Takes the candidates that end within the first `now` samples; returns the new matches, by start. */
  advance(candidates: readonly Finding[], now: number): Finding[] {
    const arrivals = candidates.toSorted((a, b) => a.end - b.end);
    // Deadlines are met at their own time, so that the size of the chunks makes no difference.
    for (let next = 0, time = 0; time < now;) {
      const oldest = this.waiting[0] ?? arrivals[next];
      const deadline = (oldest?.end ?? Infinity) + this.maxDelay;
      time = Math.min(now, deadline);
      while (next < arrivals.length && arrivals[next].end <= time)
        this.waiting.push(arrivals[next++]);
      this.decide(time);
      if (time === deadline && this.waiting[0] === oldest) this.decide(time, true);
    }
    return this.release();
  }

  /** Decides everything, as at the end of a stream. */
  finish(): Finding[] {
    this.decide(Infinity, true);
    return this.release();
  }

  private decide(now: number, isForced = false): void {
    const { goal } = this;
    const [kept, undecided] = [0, 1].map(
      () => new KeptMatches<Finding>(goal.overlap, goal.longest),
    );
    for (const match of this.recent) kept.add(match);
    const ordered = this.waiting.toSorted(
      (a, b) => rank(goal, a.distance) - rank(goal, b.distance) || byPlaceAndShape(a, b),
    );
    const stillWaiting = new Set<Finding>();
    for (const candidate of ordered) {
      if (kept.hasRival(candidate)) continue;
      const isUnbeatable = this.hasOneLength && rank(goal, candidate.distance) === 0;
      const isOpen = !isUnbeatable && now + 1 - candidate.end < goal.spacing;
      if (!isForced && (isOpen || undecided.hasRival(candidate))) {
        undecided.add(candidate);
        stillWaiting.add(candidate);
      } else {
        kept.add(candidate);
        this.recent.push(candidate);
        this.ready.push(candidate);
      }
    }
    this.waiting = this.waiting.filter((candidate) => stillWaiting.has(candidate));
    this.recent = this.recent.filter(({ end }) => now + 1 - end < goal.spacing);
  }

  private release(): Finding[] {
    const earliest = this.waiting.reduce((least, { start }) => Math.min(least, start), Infinity);
    const released = this.ready.filter(({ start }) => start <= earliest);
    this.ready = this.ready.filter(({ start }) => start > earliest);
    return released.sort(byPlaceAndShape);
  }
}
