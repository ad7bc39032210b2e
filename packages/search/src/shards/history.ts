// A short job is over before its progress can tell who should run it. Programs tend to repeat
// their jobs, so each way of starting is tried, and the quickest is kept.
import type { Job } from './job.js';

/** Who takes a job's first shards. */
export type Start = 'threads' | 'gpu' | 'alone';

const MOST_REMEMBERED = 64;
/** Helpers are not tried on a job that takes less than their round trips. */
const LEAST_MILLISECONDS = { alone: 0, threads: 1, gpu: 4 };
/** A slower start is tried again once others have run for this many times as long as it took. */
const PATIENCE = 30;

/** Of like jobs. */
export class History {
  /** The last two times of each start, since the first may also compile. */
  private readonly tries = new Map<Start, { times: number[]; since: number }>();

  /** In milliseconds; 0 while unknown. */
  timeOf(start: Start): number {
    return Math.min(...(this.tries.get(start)?.times ?? [0]));
  }

  /** The least time of a start that has been tried twice; 0 while there is none. */
  get expected(): number {
    const tried = [...this.tries.values()].filter(({ times }) => times.length > 1);
    return tried.length && Math.min(...tried.flatMap(({ times }) => times));
  }

  /** The first of `starts` is the guess for a new kind of job. */
  choose(starts: readonly Start[]): Start {
    const worthy = starts.filter((start) => this.expected >= LEAST_MILLISECONDS[start]);
    if (this.expected === 0 || worthy.length === 0) return starts[0];
    const untried = worthy.find((start) => {
      const { times = [], since = 0 } = this.tries.get(start) ?? {};
      return times.length < 2 || since > PATIENCE * this.timeOf(start);
    });
    return untried ?? worthy.reduce((a, b) => (this.timeOf(b) < this.timeOf(a) ? b : a));
  }

  record(start: Start, milliseconds: number): void {
    for (const other of this.tries.values()) other.since += milliseconds;
    const earlier = this.tries.get(start)?.times.slice(-1) ?? [];
    this.tries.set(start, { times: [...earlier, milliseconds], since: 0 });
  }
}

const histories = new Map<string, History>();

/** Jobs on streams are alike if their measures and sizes are. Others have none. */
export function historyOfLikeJobs(
  job: Job,
  total: number,
  options: unknown[],
): History | undefined {
  if (job.kind !== 'search' && job.kind !== 'profile') return undefined;
  const roughly = (size: number) => Math.round(2 * Math.log2(size));
  const requests = job.kind === 'search' ? job.requests : [job.request];
  const { name, space, channels } = requests[0].recipe;
  const sizes = [
    total,
    job.kind === 'search' ? job.goal.top : 0,
    ...requests.flatMap(({ length, radius }) => [length, radius]),
  ];
  const key = [name, space, channels, ...options, ...sizes.map(roughly)].join();
  const history = histories.get(key) ?? new History();
  histories.delete(key);
  histories.set(key, history);
  if (histories.size > MOST_REMEMBERED) histories.delete(histories.keys().next().value!);
  return history;
}
