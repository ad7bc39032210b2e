// The order of the cascade, for one batch of windows. Every choice here changes the time alone.
import type { Column } from '@tswarp/core';

import type { Goal } from '../select/goal.js';
import type { Arrival, BatchContext } from '../select/search-runner.js';
import { Ladder } from './ladder.js';
import type { Plan, Stage } from './plan.js';
import type { Blocks, WindowScreen } from './screen.js';
import { around, bestScoring } from './seeds.js';
import { SegmentTotals } from './segments.js';

/** What a pass over every window of a tile costs a window, in cells of DTW. */
const COST = { framing: 40, guess: 25, envelope: 25, fft: 30, corners: 35 };

const windowsIn = ({ jobs, size }: Blocks) => jobs.length * size;

type Context = BatchContext & { plan: Plan; goal: Goal; screen: WindowScreen };

export class BatchSearch {
  /** The windows that each stage removed, if the goal asks. */
  readonly removed: Record<string, number> = {};
  private readonly context: Context;
  private readonly screen: WindowScreen;
  private readonly plan: Plan;
  private readonly ladder: Ladder;
  private readonly totals: SegmentTotals;
  private live: Blocks;
  private isSeeded = false;

  constructor(context: Context) {
    this.context = context;
    this.screen = context.screen;
    this.plan = context.plan;
    this.ladder = new Ladder(this.screen, this.plan);
    this.totals = new SegmentTotals(this.screen, this.plan.segments);
    this.live = this.screen.everything;
  }

  /** Whether what is left costs so much that starting again with a better threshold may pay. */
  get isHeavy(): boolean {
    return this.workLeft > 15 * COST.framing * this.screen.windows.count;
  }

  /** The cheap part: bounds at every window, and a good threshold. */
  async thin(hasThreshold: boolean): Promise<void> {
    const { screen, ladder } = this;
    if (!hasThreshold)
      await this.seed(screen.everything, () => this.totals.guess(screen.everything));
    await this.boundBySegments();
    if (
      this.workLeft <=
      COST.guess * Math.min(screen.windows.count, this.live.jobs.length * screen.tiling.stride)
    )
      return;

    const tiles = await screen.liveTiles();
    if (this.plan.radius === 0 && this.workLeft > COST.fft * windowsIn(tiles)) {
      await this.counted('FFT', this.live, () => ladder.correlate(tiles));
      await this.seed(tiles, () => screen.windows.bound);
    } else if (!this.isSeeded) await this.seed(tiles, () => this.totals.guess(this.live));
    this.live = await screen.survivors(this.live, this.live.size);
  }

  async finish(): Promise<void> {
    const { screen, plan } = this;
    if (plan.tiling.margin > 0 && this.live.jobs.length > 0) {
      const most = Math.min(screen.windows.count, this.live.jobs.length * plan.tiling.stride);
      if (this.workLeft > 4 * COST.envelope * most)
        this.ladder.envelopeStream(await screen.liveTiles());
    }
    await this.descend(0, this.live, 0, 1);
  }

  /** A rough cost of the stages after the segments: the first that warps, on all that is live. */
  private get workLeft(): number {
    const { stages } = this.plan;
    const { cost, bounds } = stages.find(({ kind }) => kind === 'warp') ?? stages[0];
    return (windowsIn(this.live) / bounds.size) * cost * 0.3;
  }

  private async boundBySegments(): Promise<void> {
    const { screen, totals } = this;
    const { segments, tiling, cornerGate } = this.plan;
    for (const [index, pass] of segments.boundPasses.entries()) {
      const before = windowsIn(this.live);
      totals.addSegments(this.live, pass, index === 0);
      this.live = await screen.survivors(this.live, tiling.group);
      if (this.live.jobs.length === 0) return;
      // Where segments remove little, the FFT will decide everything anyway.
      if (
        this.plan.radius === 0 &&
        windowsIn(this.live) > Math.max(0.6 * before, screen.windows.count / 4)
      )
        return;
    }
    if (!segments.hasCorners || !cornerGate.isOpen()) return;
    const [before, work] = [this.live, this.workLeft];
    await this.counted('LB_Kim', before, () => totals.addCorners(before));
    this.live = await screen.survivors(before, tiling.group);
    cornerGate.report(work - this.workLeft > COST.corners * windowsIn(before));
  }

  private async seed(blocks: Blocks, score: () => Column): Promise<void> {
    const { goal } = this.context;
    if (goal.top === Infinity) return;
    const { screen, plan } = this;
    const { appetite } = screen.session;
    const affordable = (0.02 * this.workLeft) / plan.stages.at(-1)!.cost;
    const count =
      Math.max(appetite.jobs / 16, Math.min(24, affordable), 4) +
      (this.screen.reach < 2 ** 50 ? 0 : 2 * goal.top);

    const found = await this.judgeStarts(
      await bestScoring(screen, blocks, score(), Math.floor(count)),
    );
    this.isSeeded = true;
    if (found.length === 0) return;
    await this.judgeStarts(around(found.slice(0, goal.top), plan.radius, screen.windows.count));
  }

  /** Returns the starts that became finalists, best first. */
  private async judgeStarts(starts: number[]): Promise<number[]> {
    const { session, tiling } = this.screen;
    const jobs = session.jobs(starts.map((start) => tiling.position(start)));
    const found = [];
    for (const piece of this.ladder.pieces(this.plan.stages.at(-1)!, { jobs, size: 1 })) {
      for (const window of await this.judge(piece)) found.push(window);
      await this.context.pause();
    }
    return found.sort((a, b) => a[1] - b[1]).map(([start]) => start);
  }

  private async judge(windows: Blocks): Promise<Arrival[]> {
    let arrivals: Arrival[] = [];
    await this.counted(this.plan.stages.at(-1)!.name, windows, async () => {
      arrivals = await this.ladder.judge(windows);
    });
    this.context.admit(arrivals);
    return arrivals;
  }

  /** Takes a list through the stages from `first` on, a piece at a time, so that matches come early. */
  private async descend(
    first: number,
    blocks: Blocks,
    done: number,
    share: number,
  ): Promise<number> {
    const { screen, ladder } = this;
    const { stages } = this.plan;
    if (blocks.jobs.length === 0) return 0;
    const last = stages.length - 1;
    const isFew = windowsIn(blocks) <= screen.session.appetite.jobs;
    let index = isFew ? last : first;
    while (index < last && !(ladder.canRun(stages[index]) && stages[index].gate.isOpen())) index++;
    const stage = stages[index];
    const { size } = stage.bounds;

    const release = screen.session.scope();
    const list = await screen.survivors(blocks, size);
    const { reach } = screen;
    let finished = 0;
    for (const piece of ladder.pieces(stage, list)) {
      const current = screen.reach < reach ? await screen.survivors(piece, size) : piece;
      const part = piece.jobs.length / list.jobs.length;
      if (current.jobs.length > 0 && index === last) await this.judge(current);
      else if (current.jobs.length > 0) {
        await this.counted(stage.name, current, () => ladder.raise(stage, current));
        const left = await this.descend(index + 1, current, done + share * finished, share * part);
        stage.gate.report(this.hasPaid(stage, current, left));
      }
      finished += part;
      await this.context.pause(done + share * finished);
    }
    release();
    return windowsIn(list);
  }

  private hasPaid(stage: Stage, blocks: Blocks, windowsLeft: number): boolean {
    const { stages } = this.plan;
    const next = stages.slice(stages.indexOf(stage) + 1).find(({ kind }) => kind === 'warp')!;
    const saved = ((windowsIn(blocks) - windowsLeft) / next.bounds.size) * next.cost;
    return saved * 0.5 > blocks.jobs.length * stage.cost;
  }

  private async counted(
    name: string,
    blocks: Blocks,
    run: () => void | Promise<void>,
  ): Promise<void> {
    if (!this.context.goal.countsPruning) return run();
    const running = async () => {
      const release = this.screen.session.scope();
      const { jobs } = await this.screen.survivors(blocks, 1);
      release();
      return jobs.length;
    };
    const before = await running();
    await run();
    this.removed[name] = (this.removed[name] ?? 0) + before - (await running());
  }
}
