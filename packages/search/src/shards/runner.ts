/** The windows that start in `[from, to)`. */
export interface Range {
  from: number;
  to: number;
}

/** The unit of work for threads and devices: a range, the samples it covers, and what is known. */
export interface Shard extends Range {
  samples: Float64Array;
  threshold: number;
  /** Whether costly parts may be handed back, to be run once the threshold is lower. */
  mayDefer: boolean;
}

export interface Outcome {
  /** Windows that hold a gap, outside the deferred ranges. */
  skipped: number;
  deferred: Range[];
}

/** Called between steps, with the share of the current work that is done. It may throw to cancel. */
export type Pause = (share?: number) => Promise<void>;

/** Runs one job's shards on one backend, one at a time. */
export interface Runner<Result extends Outcome> {
  /** The windows that it works on at once. */
  readonly batch: number;
  run(shard: Shard, pause: Pause): Promise<Result>;
  close(): void;
}

/** Cuts a shard into even batches, each with a pause that reports the share of the whole shard. */
export function* batches(shard: Shard, batch: number, pause: Pause) {
  const count = shard.to - shard.from;
  const overhang = shard.samples.length - count;
  for (let first = 0; first < count; first += batch) {
    const end = Math.min(first + batch, count);
    yield {
      from: shard.from + first,
      to: shard.from + end,
      samples: shard.samples.subarray(first, end + overhang),
      pause: (share = 0) => pause((first + share * (end - first)) / count),
    };
  }
}
