import type { Session } from '@tswarp/core';
import { exactWindows } from '../exact.js';
import type { Request } from '../request.js';
import type { Goal } from '../select/goal.js';
import type { BatchSearcher } from '../select/search-runner.js';
import { windowFramer } from '../windows/frame-windows.js';
import { BatchSearch } from './batch-search.js';
import { flatStarts } from './flat-windows.js';
import { planCascade } from './plan.js';
import { WindowScreen } from './screen.js';

/** DTW and Euclidean search on one real channel, by the full cascade of bounds. */
export function cascadeSearcher(session: Session, request: Request, goal: Goal): BatchSearcher {
  const plan = planCascade(session, request);
  const { tiling, query } = plan;
  const frame = windowFramer(session, request, query, tiling);
  const stageNames = ['LB_PAA', 'LB_Kim', 'FFT', ...plan.stages.map(({ name }) => name)];
  let flatDistance: number | undefined;

  return {
    batch:
      plan.radius === 0
        ? tiling.batchForFft(session.appetite)
        : tiling.batch(session.appetite.values),
    isApproximate: false,
    async search(context) {
      const {
        samples: [samples],
        threshold,
        admit,
      } = context;
      const windows = await frame(samples);
      const screen = new WindowScreen(session, tiling, windows, threshold, query.unit);
      const search = new BatchSearch({ ...context, plan, goal, screen });
      await search.thin(threshold.reach < Infinity);

      // Flat windows all normalise to zeros: one distance serves them all, and no bound is needed.
      if (request.normalizer.mode !== 'none' && windows.hasFlats) {
        const distance = (flatDistance ??= exactWindows(request).distance(
          [new Float64Array(tiling.length)],
          0,
        ));
        const starts =
          distance <= threshold.reach ? flatStarts(samples, tiling, windows.flats, goal) : [];
        admit(
          starts.map((start) => [start, distance]),
          true,
        );
      }
      if (context.mayDefer && search.isHeavy) return 'deferred';
      await search.finish();

      const pruning = Object.fromEntries(
        stageNames.map((name) => [name, search.removed[name] ?? 0]),
      );
      pruning.LB_PAA = Object.values(pruning).reduce(
        (left, count) => left - count,
        windows.count - windows.skipped,
      );
      return { skipped: windows.skipped, pruning };
    },
  };
}
