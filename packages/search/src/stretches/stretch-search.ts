import type { Session } from '@tswarp/core';
import { FOREIGN } from '@tswarp/measures/engine';
import type { Request } from '../request.js';

import type { Goal } from '../select/goal.js';
import type { Arrival, BatchSearcher } from '../select/search-runner.js';
import { stretchProfiler } from './stretch-profiler.js';

/**
 * Rounding can flip a measure's choices, so a float32 distance may be far too high. Blocks are
 * rescored while their best is within `sure` of the threshold, and a few more within `likely`.
 */
const GENEROSITY = { sure: 0.98, likely: 0.75, neighbours: 16 };

/** Search for matches of any length: every end is scored, and the best blocks are looked at first. */
export function stretchSearcher(session: Session, request: Request, goal: Goal): BatchSearcher {
  const profiler = stretchProfiler(session, request);
  const isApproximate = session.precision === 'float32';
  const blockLength = Math.max(64, request.length);

  return {
    batch: profiler.batch,
    isApproximate,
    async search(context) {
      const { from, offset, threshold, admit, pause } = context;
      const stretches = await profiler.profile(context);
      const { distances, starts } = stretches;
      const blocks = [];
      for (let first = 0; first < distances.length; first += blockLength) {
        let least = Infinity;
        const end = Math.min(distances.length, first + blockLength);
        for (let k = first; k < end; k++) if (distances[k] < least) least = distances[k];
        if (least < Infinity) blocks.push({ first, end, least });
      }
      blocks.sort((a, b) => a.least - b.least);

      const rescore = isApproximate ? profiler.rescorer(context, stretches) : undefined;
      const margin = rescore ? GENEROSITY.neighbours : 0;
      const isTaken = new Uint8Array(distances.length);
      // Near zero, float32's error is a share of typical distances, not of the distance itself.
      const noise = rescore ? 1e-3 * (blocks[blocks.length >> 1]?.least ?? 0) : 0;
      let spare = rescore ? 16 + 2 * Math.min(goal.top, 64) : 0;
      let overlong = Infinity;
      for (const block of blocks) {
        const least = block.least - noise;
        const isSure = least * (rescore ? GENEROSITY.sure : 1) <= threshold.reach;
        if (!isSure && (least * GENEROSITY.likely > threshold.reach || spare-- <= 0)) break;
        const [first, end] = [
          Math.max(0, block.first - margin),
          Math.min(distances.length, block.end + margin),
        ];
        rescore?.(first, end);
        const arrivals: Arrival[] = [];
        for (let k = first; k < end; k++) {
          if (isTaken[k] || !(distances[k] <= threshold.reach)) continue;
          isTaken[k] = 1;
          const isTooLong = starts[k] === FOREIGN || from + k + 1 - starts[k] > goal.longest;
          if (isTooLong) overlong = Math.min(overlong, distances[k]);
          else arrivals.push([starts[k] - offset, distances[k], from + k + 1 - offset]);
        }
        admit(arrivals, true);
        if (rescore) await pause(1);
      }
      return {
        skipped: stretches.gaps,
        pruning: { [request.recipe.name]: distances.length - stretches.gaps },
        overlong,
      };
    },
  };
}
