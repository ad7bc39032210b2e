// Windows worth a full comparison before the others, to give the bounds a low threshold to beat.
import { byJob, bySample, byStep, type Column, recordOnce } from '@tswarp/core';
import FlatQueue from 'flatqueue';
import { REMOVED } from '../windows/frame-rules.js';
import type { Blocks, Screen } from './screen.js';

const whereRule = recordOnce(() => (x, { score, least, bound, reach, step }) => ({
  where: x.select(x.less(reach, bound), REMOVED, x.select(x.less(least, score), REMOVED, step)),
}));

/** The starts of the windows that score lowest, at most one from each block. */
export async function bestScoring(
  screen: Screen,
  blocks: Blocks,
  scores: Column,
  count: number,
): Promise<number[]> {
  const { session, reach } = screen;
  const { jobs, size } = blocks;
  const release = session.scope();
  const [least, where] = [screen.least(blocks, scores), session.column(jobs.length)];
  session.fold({
    jobs,
    steps: size,
    rule: whereRule(),
    operands: {
      score: bySample(scores),
      least: byJob(least),
      bound: bySample(screen.windows.bound),
      reach,
      step: byStep(session.upload(new Float64Array(size).map((_, step) => step))),
    },
    combine: { where: 'min' },
    into: { where: byJob(where) },
  });
  const [lows, steps, positions] = await Promise.all([
    session.read(least),
    session.read(where),
    session.positions(jobs),
  ]);
  release();
  // Holding only the best so far spares a sort of all the blocks.
  const best = new FlatQueue<number>();
  for (let job = 0; job < lows.length; job++) {
    if (steps[job] >= size || (best.length === count && -lows[job] <= best.peekValue()!)) continue;
    if (best.length === count) best.pop();
    best.push(job, -lows[job]);
  }
  const chosen = Array.from({ length: best.length }, () => best.pop()!).sort((a, b) => a - b);
  return chosen.map((job) => screen.tiling.start(positions[job] + steps[job]));
}

/** The blocks with the lowest bounds: about this share, unless that is too few or too many to pay. */
export async function lowestBlocks(
  screen: Screen,
  blocks: Blocks,
  share: number,
): Promise<Blocks | undefined> {
  const { session, windows } = screen;
  if (share * blocks.jobs.length < session.appetite.jobs / 4) return undefined;
  const release = session.scope();
  const lows = await session.read(screen.least(blocks, windows.bound));
  release();
  const apart = Math.ceil(lows.length / 512);
  const sample = lows
    .slice(0, lows.length / apart)
    .map((_, k) => lows[k * apart])
    .sort();
  const limit = sample[Math.floor(share * sample.length)];
  if (limit >= Math.min(screen.reach, sample[sample.length >> 1])) return undefined;
  return screen.survivors(blocks, blocks.size, limit);
}

/** Starts at doubling distances around each of these, where a better alignment may lie. */
export function around(starts: readonly number[], radius: number, windowCount: number): number[] {
  const near = new Set<number>();
  for (const start of starts) {
    for (let step = radius >> 1, left = 4; step >= 1 && left > 0; step >>= 1, left--) {
      near.add(start - step).add(start + step);
    }
  }
  return [...near].filter((start) => start >= 0 && start < windowCount);
}
