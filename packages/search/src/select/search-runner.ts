import { exactWindows } from '../exact.js';
import type { Request } from '../request.js';
import { type Batch, batches, type Outcome, type Runner } from '../shards/runner.js';
import { type Finalist, Finalists } from './finalists.js';
import type { Goal } from './goal.js';
import { type Finding, type Limit, Threshold } from './threshold.js';

/** A search for one or more shapes. Its places are the last samples of matches. Plain data. */
export interface SearchJob {
  kind: 'search';
  requests: readonly Request[];
  /** For each shape, the distance that ranks as 1. */
  units: readonly number[];
  goal: Goal;
  streamLength: number;
}

export interface SearchOutcome extends Outcome {
  /** Everything outside the deferred ranges that may be a match. */
  findings: Finding[];
  /** Good windows of the deferred ranges, for the threshold. */
  hints: Finding[];
  pruning: Record<string, number>;
  /** The least distance of a stretch that is longer than the goal assumes. */
  overlong: number;
}

/** A match within a batch's samples, and its distance or a lower bound of it. */
export type Arrival = [start: number, distance: number, end?: number];

/** One shape's view of a batch. For a fixed window, the samples hold just the batch's windows. */
export interface BatchContext extends Batch {
  threshold: Limit;
  admit: (arrivals: Arrival[], isExact?: boolean) => void;
  mayDefer: boolean;
}

export interface BatchResult {
  skipped: number;
  pruning: Record<string, number>;
  overlong?: number;
}

/** A way to find the finalists of a batch. */
export interface BatchSearcher {
  batch: number;
  isApproximate: boolean;
  search(context: BatchContext): Promise<BatchResult | 'deferred'>;
}

export function addCounts(totals: Record<string, number>, counts: Record<string, number>): void {
  for (const name in counts) totals[name] = (totals[name] ?? 0) + counts[name];
}

/** Runs each shape's searcher batch by batch, and selects among each batch's finalists. */
export function searchRunner(
  scope: () => () => void,
  { requests, units, goal, streamLength }: SearchJob,
  searchers: readonly BatchSearcher[],
): Omit<Runner<SearchOutcome>, 'close'> {
  const exact = requests.map(exactWindows);
  const threshold = new Threshold(goal);
  const batch = Math.min(...searchers.map((searcher) => searcher.batch));
  const isApproximate = searchers.some((searcher) => searcher.isApproximate);

  async function searchShape(shape: number, part: Batch, finalists: Finalists, mayDefer: boolean) {
    const { length, findsStretches } = requests[shape];
    const unit = units[shape];
    const offset = findsStretches ? part.offset : Math.max(0, part.from - length + 1);
    const samples = part.samples.map((values) => values.subarray(offset - part.offset));
    if (!findsStretches && samples[0].length < length) return { skipped: 0, pruning: {} };
    const toFinalist = (
      [start, distance, end = start + length]: Arrival,
      isExact: boolean,
    ): Finalist => ({
      start: offset + start,
      end: offset + end,
      distance: distance / unit,
      shape,
      isExact,
      isSettled: false,
    });
    const release = scope();
    const result = await searchers[shape].search({
      ...part,
      samples,
      offset,
      mayDefer,
      threshold: threshold.scaledBy(unit),
      admit: (arrivals, isExact = false) =>
        finalists.add(arrivals.map((each) => toFinalist(each, isExact))),
      pause: (share = 0) => part.pause((shape + share) / requests.length),
    });
    release();
    return result;
  }

  return {
    batch,
    async run(shard, pauseShard) {
      threshold.lowerTo(shard.threshold);
      const outcome: SearchOutcome = {
        skipped: 0,
        deferred: [],
        findings: [],
        hints: [],
        pruning: {},
        overlong: Infinity,
        isApproximate,
      };
      const size = requests[0].findsStretches ? Math.max(batch, 4 * shard.history) : batch;
      for (const part of batches(shard, size, pauseShard)) {
        const { from, to, samples, offset, pause } = part;
        const finalists = new Finalists(
          goal,
          threshold,
          ({ shape, start }) => exact[shape].distance(samples, start - offset) / units[shape],
        );
        const mayDefer =
          shard.mayDefer && to < streamLength && goal.top < Infinity && requests.length === 1;
        const results: (BatchResult | 'deferred')[] = [];
        for (const shape of requests.keys())
          results.push(await searchShape(shape, part, finalists, mayDefer));

        if (results[0] === 'deferred') {
          outcome.deferred.push({ from, to });
          for (const finalist of finalists.all) if (finalist.isExact) outcome.hints.push(finalist);
        } else {
          const [first, end] = [
            from === 0 ? 0 : from + goal.spacing,
            to === streamLength ? Infinity : to + 2 - goal.spacing,
          ];
          for (const finding of await finalists.select(first, end, () => pause(1)))
            outcome.findings.push(finding);
          outcome.skipped += results[0].skipped;
          (results as BatchResult[]).forEach(({ pruning, overlong = Infinity }, shape) => {
            outcome.overlong = Math.min(outcome.overlong, overlong / units[shape]);
            addCounts(outcome.pruning, pruning);
          });
          addCounts(outcome.pruning, { float64: finalists.confirmations });
        }
        await pause();
      }
      return outcome;
    },
  };
}
