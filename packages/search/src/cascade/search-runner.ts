import type { Session } from '@tswarp/core';
import { exactDistance } from '../exact.js';
import type { Request } from '../request.js';
import { type Finalist, Finalists } from '../select/finalists.js';
import type { Goal } from '../select/goal.js';
import { type Finding, Threshold } from '../select/threshold.js';
import { batches, type Outcome, type Runner } from '../shards/runner.js';
import { windowFramer } from '../windows/frame-windows.js';
import { BatchSearch } from './batch-search.js';
import { flatStarts } from './flat-windows.js';
import { planCascade } from './plan.js';
import { Screen } from './screen.js';

export interface SearchOutcome extends Outcome {
  /** Every window outside the deferred ranges that may be a match. */
  findings: Finding[];
  /** Good windows of the deferred ranges, for the threshold. */
  hints: Finding[];
  pruning: Record<string, number>;
}

export function addCounts(totals: Record<string, number>, counts: Record<string, number>): void {
  for (const name in counts) totals[name] = (totals[name] ?? 0) + counts[name];
}

/** Runs the cascade of bounds, batch by batch. */
export function searchRunner(
  session: Session,
  request: Request,
  goal: Goal,
): Runner<SearchOutcome> {
  const plan = planCascade(session, request);
  const { tiling, query } = plan;
  const frame = windowFramer(session, request, query, tiling);
  const exact = exactDistance(request);
  const threshold = new Threshold(goal);
  const windowCount = request.streamLength - tiling.length + 1;
  const batch = tiling.batch(session.appetite.values);
  let flatDistance: number | undefined;

  return {
    batch,
    close: () => session.close(),
    async run(shard, pauseShard) {
      threshold.lowerTo(shard.threshold);
      const outcome: SearchOutcome = {
        skipped: 0,
        deferred: [],
        findings: [],
        hints: [],
        pruning: {},
      };
      for (const { from, to, samples, pause } of batches(shard, batch, pauseShard)) {
        const release = session.scope();
        const windows = await frame(samples);
        const screen = new Screen(session, tiling, windows, threshold, query.unit);
        const finalists = new Finalists(goal, threshold, (start) => exact(samples, start - from));
        const admit = (arrivals: Finalist[]) => {
          for (const arrival of arrivals) arrival.start += from;
          finalists.add(arrivals);
        };
        const search = new BatchSearch({ plan, goal, screen, finalists, admit, pause });
        await search.thin(threshold.value < Infinity);

        // Flat windows all normalise to zeros: one distance serves them all, and no bound is needed.
        if (request.normalization !== 'none' && Array.prototype.some.call(windows.flats, Boolean)) {
          const distance = (flatDistance ??= exact(new Float64Array(tiling.length), 0));
          const starts =
            distance <= threshold.reach ? flatStarts(samples, tiling, windows.flats) : [];
          admit(starts.map((start) => ({ start, distance, isExact: true, isSettled: false })));
        }

        if (shard.mayDefer && to < windowCount && goal.top < Infinity && search.isHeavy) {
          outcome.deferred.push({ from, to });
          for (const finalist of finalists.all) if (finalist.isExact) outcome.hints.push(finalist);
        } else {
          await search.finish();
          const first = from === 0 ? 0 : from + goal.spacing - 1;
          const end = to === windowCount ? to : to - goal.spacing + 1;
          for (const finding of await finalists.select(first, end, () => pause(1)))
            outcome.findings.push(finding);
          outcome.skipped += windows.skipped;
          addCounts(outcome.pruning, { ...search.removed, float64: finalists.confirmations });
        }
        release();
        await pause();
      }
      return outcome;
    },
  };
}
