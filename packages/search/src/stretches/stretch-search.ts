import type { Session } from '@tswarp/core';
import { FOREIGN } from '@tswarp/measures/engine';
import FlatQueue from 'flatqueue';
import type { Request } from '../request.js';
import type { Goal } from '../select/goal.js';
import type { Arrival, BatchSearcher } from '../select/search-runner.js';
import { spareTies } from './spare-ties.js';
import { stretchProfiler } from './stretch-profiler.js';

/**
 * Rounding can flip a measure's choices, so a float32 distance may be far too high. Blocks are
 * rescored while their best is within `sure` of the threshold, and a few more within `likely`.
 * Near zero, the error is a share of typical distances, `noise`, not of the distance itself.
 */
const GENEROSITY = { sure: 0.98, likely: 0.75, neighbours: 16, noise: 1e-3 };

function median(values: Float64Array): number {
  const finite = values.filter(Number.isFinite).sort();
  return finite[finite.length >> 1] ?? 0;
}

/** Search for matches of any length: every end is scored, and the best blocks are looked at first. */
export function stretchSearcher(session: Session, request: Request, goal: Goal): BatchSearcher {
  const profiler = stretchProfiler(session, request);
  const isApproximate = session.precision === 'float32';
  const margin = isApproximate ? GENEROSITY.neighbours : 0;

  return {
    batch: profiler.batch,
    isApproximate,
    async search(context) {
      const { from, to, offset, history, threshold, admit, pause } = context;
      // Each block is rescored after a halo of its own, which must not dwarf it.
      const blockLength = Math.max(64, request.length, history >> 2);
      const survey = await profiler.survey(context, blockLength);
      const noise = isApproximate ? GENEROSITY.noise * median(survey.least) : 0;
      for (const ties of spareTies(context, goal))
        survey.least.fill(
          Infinity,
          Math.ceil(ties.from / blockLength),
          Math.floor(ties.to / blockLength),
        );
      const blocks = new FlatQueue<number>();
      survey.least.forEach((least, block) => {
        if (least < Infinity) blocks.push(block * blockLength, least - noise);
      });

      const isTaken = new Uint8Array(to - from);
      let spare = isApproximate ? 16 + 2 * Math.min(goal.top, 64) : 0;
      let overlong = Infinity;
      while (blocks.length > 0) {
        const least = blocks.peekValue()!;
        const isSure = least * (isApproximate ? GENEROSITY.sure : 1) <= threshold.reach;
        if (!isSure && (least * GENEROSITY.likely > threshold.reach || spare-- <= 0)) break;
        const block = blocks.pop()!;
        const first = Math.max(0, block - margin);
        const { distances, starts } = survey.exactly(
          first,
          Math.min(to - from, block + blockLength + margin),
        );
        const arrivals: Arrival[] = [];
        for (let k = 0; k < distances.length; k++) {
          if (isTaken[first + k] || !(distances[k] <= threshold.reach)) continue;
          isTaken[first + k] = 1;
          const end = from + first + k + 1;
          const isTooLong = starts[k] === FOREIGN || end - starts[k] > goal.longest;
          if (isTooLong) overlong = Math.min(overlong, distances[k]);
          else arrivals.push([starts[k] - offset, distances[k], end - offset]);
        }
        admit(arrivals, true);
        if (isApproximate) await pause(1);
      }
      const pruning = { [request.recipe.name]: to - from - survey.gaps };
      return { skipped: survey.gaps, pruning, overlong };
    },
  };
}
