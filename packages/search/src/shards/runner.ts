import type { Span } from './spans.js';

/** The places `[from, to)` of a job: samples where matches end or windows start, or pairs. */
export interface Range {
  from: number;
  to: number;
}

/** A range for another machine, which reads its own samples. */
export interface Part extends Range {
  threshold: number;
}

/** The part of a stream that a range needs. */
export interface Load {
  /** By channel. */
  samples: readonly Float64Array[];
  /** In place of the samples, until the shard has reached the thread that reads them. */
  spans?: readonly Span[];
  /** Where they start in the stream. */
  offset: number;
  /** The samples that each place needs before it; there are fewer only at the stream's start. */
  history: number;
}

/** The unit of work for threads, devices and machines. */
export interface Shard extends Range, Load {
  threshold: number;
  /** Whether costly parts may be handed back, to be run once the threshold is lower. */
  mayDefer: boolean;
}

export interface Outcome {
  /** Places that hold a gap, outside the deferred ranges. */
  skipped: number;
  deferred: Range[];
  isApproximate: boolean;
}

/** Called between steps, with the share of the current work that is done. It may throw to cancel. */
export type Pause = (share?: number) => Promise<void>;

/** Runs one job's shards on one backend, one at a time. */
export interface Runner<Result extends Outcome> {
  /** The places that it works on at once. */
  readonly batch: number;
  run(shard: Shard, pause: Pause): Promise<Result>;
  close(): void;
}

export interface Timed<Result> {
  outcome: Result;
  /** Of work on the shard, without the wait for its turn. */
  milliseconds: number;
}

/** A runner as a crew sees it: it fetches its own samples, and holds several shards at once. */
export interface Station<Result extends Outcome> {
  readonly batch: number;
  readonly capacity: number;
  run(shard: Shard, pause: Pause): Promise<Timed<Result>>;
  close(): void;
}

export interface Batch extends Range, Load {
  /** Takes the share of this batch. */
  pause: Pause;
}

export function* batches(shard: Shard, size: number, pause: Pause): Generator<Batch> {
  const { history } = shard;
  for (let from = shard.from; from < shard.to; from += size) {
    const to = Math.min(from + size, shard.to);
    const offset = Math.max(shard.offset, from - history);
    const samples = shard.samples.map((values) =>
      values.subarray(offset - shard.offset, values.length - (shard.to - to)),
    );
    const done = (share: number) =>
      (from - shard.from + share * (to - from)) / (shard.to - shard.from);
    yield { from, to, samples, offset, history, pause: (share = 0) => pause(done(share)) };
  }
}
