import type { Range } from './runner.js';

/** How long places have taken. */
export class Pace {
  private milliseconds = 0;
  private places = 0;

  /** 0 while unknown. */
  get millisecondsPerPlace(): number {
    return this.places > 0 ? this.milliseconds / this.places : 0;
  }

  /** Earlier timings fade, since the first shards also compile, and have a poor threshold. */
  add(places: number, milliseconds: number): void {
    this.places = 0.7 * this.places + places;
    this.milliseconds = 0.7 * this.milliseconds + milliseconds;
  }
}

/** Places not yet run. */
export class Phase {
  left = 0;
  /** On one thread. */
  readonly pace = new Pace();
  private readonly ranges: Range[] = [];

  add({ from, to }: Range): void {
    this.left += to - from;
    const last = this.ranges.at(-1);
    if (last?.to === from) last.to = to;
    else this.ranges.push({ from, to });
  }

  take(count: number): Range {
    const first = this.ranges[0];
    const taken = { from: first.from, to: Math.min(first.to, first.from + count) };
    first.from = taken.to;
    if (first.from === first.to) this.ranges.shift();
    this.left -= taken.to - taken.from;
    return taken;
  }
}

/** Every window is taken once from `fresh`; those that were handed back follow, from `deferred`. */
export class Backlog {
  readonly fresh = new Phase();
  readonly deferred = new Phase();
  readonly total: number;
  done = 0;

  constructor(total: number, first = 0) {
    this.total = total;
    this.fresh.add({ from: first, to: first + total });
  }

  get left(): number {
    return this.fresh.left + this.deferred.left;
  }

  /** Marks a range as done, but for the parts that were handed back. */
  settle({ from, to }: Range, deferred: readonly Range[]): void {
    this.done += to - from;
    for (const range of deferred) {
      this.deferred.add(range);
      this.done -= range.to - range.from;
    }
  }

  get next(): Phase | undefined {
    return [this.fresh, this.deferred].find(({ left }) => left > 0);
  }

  /** On one thread. A deferred window takes some times as long as a fresh one, at the least. */
  get millisecondsLeft(): number {
    const { fresh, deferred } = this;
    const perFresh = fresh.pace.millisecondsPerPlace;
    const perDeferred = deferred.pace.millisecondsPerPlace || 4 * perFresh;
    return fresh.left * perFresh + deferred.left * perDeferred;
  }
}
