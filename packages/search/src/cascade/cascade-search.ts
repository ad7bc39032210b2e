import type { Session } from '@tswarp/core';

import type { Request } from '../request.js';
import type { Goal } from '../select/goal.js';
import type { BatchSearcher } from '../select/search-runner.js';
import { Windows } from '../windows/frame-windows.js';
import { BatchSearch } from './batch-search.js';
import { flatWindows } from './flat-windows.js';
import { planCascade } from './plan.js';
import { WindowScreen } from './screen.js';

/** DTW and Euclidean search on one real channel, by the full cascade of bounds. */
export function cascadeSearcher(session: Session, request: Request, goal: Goal): BatchSearcher {
  const plan = planCascade(session, request);
  const { tiling } = plan;

  const stageNames = [
    'LB_PAA',
    'LB_Keogh',
    'LB_Kim',
    'FFT',
    ...plan.stages.map(({ name }) => name),
  ];
  const flatsIn = flatWindows(request, tiling, goal);

  return {
    batch: plan.batch,
    isApproximate: false,
    async search(context) {
      const {
        samples: [samples],
        threshold,
        admit,
      } = context;
      const windows = new Windows(plan.framing, samples);
      const screen = new WindowScreen(session, tiling, windows, threshold, plan);
      const search = new BatchSearch({ ...context, plan, goal, screen });
      const { skipped, flatTiles } = await windows.census(await search.thin());

      admit(flatsIn(samples, flatTiles, threshold.reach), true);
      if (context.mayDefer && search.isHeavy) return 'deferred';
      await search.finish();

      const pruning = Object.fromEntries(
        stageNames.map((name) => [name, search.tally.removed[name] ?? 0]),
      );
      pruning.LB_PAA = Object.values(pruning).reduce(
        (left, count) => left - count,
        windows.count - skipped,
      );
      return { skipped, pruning };
    },
  };
}
