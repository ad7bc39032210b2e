import { bySample, recordOnce, type Session, slice } from '@tswarp/core';
import { DOUBTFUL, TOLERANCE } from '../general/verdict.js';
import { WindowJudge } from '../general/window-judge.js';
import type { Request } from '../request.js';
import { UNSURE } from '../windows/frame-rules.js';
import { HAS_GAP, readDistances, type WindowProfiler } from './window-profiler.js';

const gapRule = recordOnce(() => () => ({ distance: HAS_GAP }));

/** The measure itself at every window. */
export function generalProfiler(session: Session, request: Request): WindowProfiler {
  const { rootedPathSum } = request.recipe.properties;
  // Slack bounds the error of a rooted path sum. For other measures it only tells an ill-framed window.
  const judge = new WindowJudge(session, request, (x, distance, { slack, size }) =>
    x.select(
      x.less(x.mul(rootedPathSum ? distance : size, TOLERANCE[session.precision]), slack),
      DOUBTFUL,
      distance,
    ),
  );
  const { tiling, batch } = judge.framer;
  const energy = judge.query.channels.reduce(
    (sum, values) => values.reduce((all, v) => all + v * v, sum),
    0,
  );
  const size = Math.sqrt(
    request.normalizer.mode === 'z' ? request.length * request.query.length : energy,
  );
  return {
    batch,
    unit: judge.query.unit,
    async profile(samples, pause) {
      const windows = await judge.framer.frame(samples);
      const { tiles, bound: distances, count } = windows;
      const along = { jobs: tiles, steps: tiling.stride };
      const jobs = await session.select({
        ...along,
        group: 1,
        scores: distances,
        threshold: UNSURE,
      });
      session.map({
        ...along,
        rule: gapRule(),
        operands: {},
        into: { distance: bySample(distances) },
      });
      for (let first = 0; first < jobs.length; first += judge.pieceLength) {
        await judge.judge(
          windows,
          samples,
          slice(jobs, first, first + judge.pieceLength),
          distances,
          { size },
        );
        // A device works ahead of us unless we wait for it.
        await session.read(slice(distances, 0, 1));
        await pause(Math.min(1, (first + judge.pieceLength) / jobs.length));
      }
      return readDistances(session, tiling, tiles, distances, count);
    },
  };
}
