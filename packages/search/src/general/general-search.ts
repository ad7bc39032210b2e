import { byJob, bySample, type Jobs, recordOnce, type Session, slice } from '@tswarp/core';
import { SAFE_TOTALS } from '@tswarp/measures/engine';
import { Screen } from '../cascade/screen.js';
import { bestScoring } from '../cascade/seeds.js';
import type { Request } from '../request.js';
import type { BatchSearcher } from '../select/search-runner.js';
import type { Goal } from '../select/goal.js';
import { REMOVED, UNSURE } from '../windows/frame-rules.js';
import { keoghBound } from './keogh-bound.js';
import { TOLERANCE } from './verdict.js';
import { WindowJudge } from './window-judge.js';

const takeRule = recordOnce(() => (_, { bound }) => ({ taken: bound, bound: REMOVED }));

/** Search under any measure and space: the measure at every window that LB_Keogh, if it applies, leaves. */
export function generalSearcher(session: Session, request: Request, goal: Goal): BatchSearcher {
  const { recipe } = request;
  const keep = 1 - 2 * TOLERANCE[session.precision];
  const judge = new WindowJudge(session, request, (x, distance, { slack }) =>
    x.min(x.sub(x.sub(distance, x.mul(x.abs(distance), 1 - keep)), slack), UNSURE / 2),
  );
  const { tiling, batch } = judge.framer;
  const keogh =
    recipe.bound && request.radius > 0 ? keoghBound(session, request, judge) : undefined;
  const mayAbandon = recipe.properties.rootedPathSum && recipe.parts.length === 1;

  return {
    batch,
    isApproximate: session.precision === 'float32',
    async search({ samples, threshold, admit, pause }) {
      const windows = await judge.framer.frame(samples);
      const screen = new Screen(session, tiling, windows, threshold, judge.query.unit);
      const pruning: Record<string, number> = {
        ...(keogh && { LB_Keogh: windows.count - windows.skipped }),
        [recipe.name]: 0,
      };
      const limit = () => {
        const reach =
          screen.reach / keep ** 2 + 2 * (typeof windows.slack === 'number' ? windows.slack : 0);
        return screen.reach < UNSURE
          ? Math.max(reach ** 2, 4 * SAFE_TOTALS[session.precision][0])
          : Infinity;
      };

      /** Takes these windows out of the running, and admits those within reach. */
      async function decide(candidates: Jobs): Promise<void> {
        const release = session.scope();
        const { jobs } = await screen.survivors(
          { jobs: candidates, size: 1 },
          1,
          keogh ? screen.reach : UNSURE,
        );
        if (jobs.length > 0)
          await judge.judge(
            windows,
            samples,
            jobs,
            windows.bound,
            {},
            mayAbandon ? limit() : undefined,
          );
        if (keogh) pruning.LB_Keogh -= jobs.length;
        pruning[recipe.name] += jobs.length;
        const near = (await screen.survivors({ jobs, size: 1 }, 1)).jobs;
        const [taken, bound] = [session.column(jobs.length), bySample(windows.bound)];
        for (const some of [near, jobs]) {
          const into = { taken: byJob(some === near ? taken : session.column(jobs.length)), bound };
          session.map({ jobs: some, steps: 1, rule: takeRule(), operands: { bound }, into });
        }
        const [bounds, positions] = await Promise.all([
          session.read(slice(taken, 0, near.length)),
          session.positions(near),
        ]);
        release();
        admit(
          Array.from(positions, (position, k) => [
            tiling.start(position),
            screen.trueDistance(bounds[k]),
          ]),
        );
      }

      const all = (await screen.survivors(screen.everything, 1, UNSURE)).jobs;
      if (all.length === 0) return { skipped: windows.skipped, pruning };
      if (goal.top < Infinity) {
        // A few steps of the bound are enough to choose first windows by.
        if (keogh) keogh(windows, all, { keep }, screen.reach < UNSURE ? limit() : 0);
        const count = Math.min(2 * goal.top + 8, judge.pieceLength);
        const seeds = await bestScoring(screen, screen.everything, windows.bound, count);
        await decide(session.jobs(seeds.map((start) => tiling.position(start))));
      }
      // Pieces grow, so that the threshold has fallen before most windows are read back.
      for (let first = 0, size = 64; first < all.length; first += size) {
        size = Math.min(
          Math.max(8 * size, session.appetite.jobs),
          keogh ? 16 * judge.pieceLength : judge.pieceLength,
        );
        const release = session.scope();
        const { jobs } = await screen.survivors(
          { jobs: slice(all, first, first + size), size: 1 },
          1,
          keogh ? screen.reach : UNSURE,
        );
        if (keogh && jobs.length > 0) keogh(windows, jobs, { keep }, limit());
        await decide(jobs);
        release();
        await pause(Math.min(1, (first + size) / all.length));
      }
      return { skipped: windows.skipped, pruning };
    },
  };
}
