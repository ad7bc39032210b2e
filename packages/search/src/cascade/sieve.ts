// The first stage, and the only one that meets every window: bounds for whole groups of windows.
import { byJob } from '@tswarp/core';
import type { Limit } from '../select/threshold.js';
import type { Windows } from '../windows/frame-windows.js';
import { frameGroups } from './group-frames.js';
import type { Plan } from './plan.js';
import { type Blocks, WindowScreen } from './screen.js';
import { bestScoring } from './seeds.js';
import { SegmentTotals } from './segment-totals.js';

export class Sieve {
  /** Its windows are groups, and its samples are cells. */
  private readonly groups: WindowScreen;
  private readonly plan: Plan;
  private readonly windows: Windows;
  private readonly totals: SegmentTotals;
  /** Runs of a few groups, which keep the lanes full. They hold all that are in the running. */
  private runs: Blocks;

  constructor({ session, tiling, windows }: WindowScreen<Windows>, plan: Plan, threshold: Limit) {
    const pooled = tiling.pooled(plan.cell);
    const frames = frameGroups(plan.framing, windows, pooled);
    this.groups = new WindowScreen(session, pooled, frames, threshold, plan);
    this.plan = plan;
    this.windows = windows;
    this.totals = new SegmentTotals(this.groups, plan.segments);
    this.runs = this.groups.everything;
  }

  /** The middle windows of the groups whose segment means are nearest to the query's. */
  async guessBest(count: number): Promise<number[]> {
    const { cell } = this.plan;
    const best = await bestScoring(this.groups, this.runs, this.totals.guess(this.runs), count);
    return best
      .map((group) => group * cell + (cell >> 1))
      .filter((start) => start < this.windows.count);
  }

  async boundBySegments(): Promise<void> {
    let size = Math.max(this.plan.group / this.plan.cell, 4);
    while (this.groups.tiling.stride % size !== 0) size /= 2;
    this.runs = await this.totals.bound(this.runs, size);
  }

  async boundByCells(): Promise<void> {
    const { jobs } = await this.groupsLeft();
    this.plan.cellBounds.raiseForward(this.groups, jobs);
  }

  /** Follows `boundByCells`. */
  boundByEnvelope({ jobs }: Blocks): void {
    this.plan.cellBounds.addReverse(this.groups, jobs, this.windows.samples);
  }

  groupsLeft(): Promise<Blocks> {
    return this.groups.survivors(this.runs, 1);
  }

  /** The positions of the blocks of windows that are in the running, and a bound for each. */
  async blocksLeft() {
    const { groups } = this;
    const { cell, group } = this.plan;
    const blocks = await groups.survivors(this.runs, group / cell);
    const floor = byJob(groups.least(blocks, groups.windows.bound));
    const positions = await groups.session.positions(blocks.jobs);
    for (let k = 0; k < positions.length; k++) positions[k] *= cell;
    return { positions, floor };
  }
}
