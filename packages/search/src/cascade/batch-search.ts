// The order of the cascade, for one batch of windows. Every choice here changes the time alone.
import type { Goal } from '../select/goal.js';
import type { Arrival, BatchContext } from '../select/search-runner.js';
import { UNSURE } from '../windows/frame-rules.js';
import type { Windows } from '../windows/frame-windows.js';
import { addCorners } from './corners.js';

import { Ladder } from './ladder.js';
import type { Plan } from './plan.js';
import { type Blocks, windowsIn, type WindowScreen } from './screen.js';
import { around, bestScoring, lowestBlocks } from './seeds.js';

import { Sieve } from './sieve.js';

/** What these cost for each window that they meet, in cells of DTW. */
const COST = { restart: 120, ordering: 30, envelope: 10, fft: 50, corners: 35 };
/** How many seeds to judge, and the share of the ladder's work that they may take. */
const SEEDS = { least: 4, most: 32, share: 0.02 };
/** These shares of the blocks go first, lowest bounds first: they tend to lower the threshold. */
const HEADS = [0.02, 0.15];

type Context = BatchContext & { plan: Plan; goal: Goal; screen: WindowScreen<Windows> };

export class BatchSearch {
  /** The windows that each stage removed, if the goal asks. */
  readonly removed: Record<string, number> = {};
  private readonly context: Context;
  private readonly screen: WindowScreen<Windows>;
  private readonly plan: Plan;
  private readonly ladder: Ladder;
  /** Framing a window anew forgets that it was judged. */
  private readonly seeds = new Set<number>();
  private live: Blocks;
  private done = 0;

  constructor(context: Context) {
    this.context = context;
    this.screen = context.screen;
    this.plan = context.plan;
    this.ladder = new Ladder(this.screen, this.plan);
    this.live = this.screen.everything;
  }

  /** Whether what is left costs so much that starting again with a better threshold may pay. */
  get isHeavy(): boolean {
    return this.costsOver(COST.restart, windowsIn(this.live));
  }

  /** The cheap part: bounds everywhere, and a good threshold. Returns the tiles that it framed. */
  async thin(): Promise<Uint32Array> {
    const { screen, plan } = this;
    const { windows, tiling } = screen;
    const { positions, floor } = await this.sift();
    const tiles = tiling.tilesOf(positions, windows.tiles.length);
    windows.sumUp(tiles);
    const work = this.workFor(positions.length * plan.group);
    // However few the tiles, an FFT takes a device a while.
    const fft = Math.max(
      COST.fft * tiles.length * tiling.stride,
      screen.session.appetite.cells / 300,
    );
    if (plan.radius === 0 && work > fft) {
      this.live = { jobs: screen.session.jobs(positions), size: plan.group };
      await this.boundByFft({ jobs: windows.frame(tiles, tiling.stride), size: tiling.stride });
    } else {
      this.live = { jobs: windows.frame(positions, plan.group, floor), size: plan.group };
      await this.boundByCorners();
    }
    await this.descendHead(HEADS[0]);
    return tiles;
  }

  async finish(): Promise<void> {
    await this.descendHead(HEADS[1]);
    await this.descend(0, this.live, this.done, 1 - this.done);
  }

  /** A rough cost of the ladder for this many windows. */
  private workFor(windows: number): number {
    const [{ cost, size }] = this.plan.stages;
    return (windows / size) * cost * 0.3;
  }

  /** Whether the ladder would cost more for these windows than a pass over the whole batch. */
  private costsOver(pass: number, windows: number): boolean {
    return this.workFor(windows) > pass * this.screen.windows.count;
  }

  private async sift() {
    const { plan, threshold, goal } = this.context;
    const sieve = new Sieve(this.screen, plan, threshold);
    if (threshold.reach === Infinity) await this.seed((count) => sieve.guessBest(count));
    await sieve.boundBySegments();
    const before = goal.countsPruning ? (await sieve.blocksLeft()).positions.length : 0;
    await sieve.boundByCells();
    if (plan.cellBounds.canReverse) await this.boundByEnvelope(sieve);
    const left = await sieve.blocksLeft();
    if (goal.countsPruning) this.removed.LB_Keogh = (before - left.positions.length) * plan.group;
    return left;
  }

  private async boundByEnvelope(sieve: Sieve): Promise<void> {
    const { cell, envelopeGate } = this.plan;
    const before = await sieve.groupsLeft();
    if (!this.costsOver(2 * COST.envelope, before.jobs.length * cell) || !envelopeGate.isOpen())
      return;
    sieve.boundByEnvelope(before);
    const removed = before.jobs.length - (await sieve.groupsLeft()).jobs.length;
    envelopeGate.report(this.costsOver(COST.envelope, removed * cell));
  }

  private async boundByFft(tiles: Blocks): Promise<void> {
    const { screen, live } = this;
    await this.counted('FFT', live, () => this.ladder.correlate(tiles));
    await this.seed((count) => bestScoring(screen, tiles, screen.windows.bound, count));
    this.live = await screen.survivors(live, live.size);
  }

  private async boundByCorners(): Promise<void> {
    const { screen, live: before } = this;
    const { cornerGate, query, group } = this.plan;
    if (before.jobs.length === 0 || !cornerGate?.isOpen()) return;
    await this.counted('LB_Kim', before, () => addCorners(screen, before, query.channels[0]));
    this.live = await screen.survivors(before, group);
    const saved = this.workFor(windowsIn(before) - windowsIn(this.live));
    cornerGate.report(saved > COST.corners * windowsIn(before));
  }

  private async seed(best: (count: number) => Promise<number[]>): Promise<void> {
    const { top } = this.context.goal;
    if (top === Infinity) return;
    const { screen, plan } = this;
    const { session, windows } = screen;
    const affordable = (SEEDS.share * this.workFor(windows.count)) / plan.stages.at(-1)!.cost;
    const usual = Math.max(
      session.appetite.jobs / 128,
      Math.min(SEEDS.most, affordable),
      SEEDS.least,
    );
    const count = Math.floor(usual) + (screen.reach < UNSURE ? 0 : 2 * top);
    const found = await this.judgeSeeds(await best(count));
    const promising = found.slice(0, top + Math.min(2, Math.floor(usual / 12)));
    const near = around(promising, Math.max(plan.radius, plan.cell), windows.count);
    await this.judgeSeeds(near);
  }

  /** Returns the starts that became finalists, best first. */
  private async judgeSeeds(starts: number[]): Promise<number[]> {
    if (starts.length === 0) return [];
    const { windows, tiling } = this.screen;
    const positions = Uint32Array.from(starts.map((start) => tiling.position(start)));
    windows.sumUp(tiling.tilesOf(positions, windows.tiles.length));
    const jobs = windows.frame(positions, 1);
    const found = [];
    for (const piece of this.ladder.pieces(this.plan.stages.at(-1)!, { jobs, size: 1 })) {
      for (const arrival of await this.judge(piece)) found.push(arrival);
      await this.context.pause();
    }
    for (const start of starts) this.seeds.add(start);
    return found.sort((a, b) => a[1] - b[1]).map(([start]) => start);
  }

  private async judge(windows: Blocks): Promise<Arrival[]> {
    const arrivals = (await this.ladder.judge(windows)).filter(([start]) => !this.seeds.has(start));
    this.context.admit(arrivals);
    return arrivals;
  }

  private async descendHead(share: number): Promise<void> {
    const { screen, live } = this;
    if (this.context.goal.top === Infinity || !this.costsOver(COST.ordering, windowsIn(live)))
      return;
    const head = await lowestBlocks(screen, live, share);
    if (!head) return;
    await this.descend(0, head, this.done, share);
    this.done += share;
    this.live = await screen.survivors(live, live.size);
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
    while (index < last && !stages[index].gate.isOpen()) index++;
    const stage = stages[index];

    const release = screen.session.scope();
    const list = await screen.survivors(blocks, stage.size);
    const { reach } = screen;
    let finished = 0;
    for (const piece of ladder.pieces(stage, list)) {
      const current = screen.reach < reach ? await screen.survivors(piece, stage.size) : piece;
      const part = piece.jobs.length / list.jobs.length;
      if (current.jobs.length > 0 && index === last) {
        await this.counted(stage.name, current, () => this.judge(current));
      } else if (current.jobs.length > 0) {
        await this.counted(stage.name, current, () => ladder.raise(stage, current));
        const left = await this.descend(index + 1, current, done + share * finished, share * part);
        const next = stages[index + 1];
        const saved = ((windowsIn(current) - left) / next.size) * next.cost;
        stage.gate.report(saved * 0.5 > current.jobs.length * stage.cost);
      }
      finished += part;
      await this.context.pause(done + share * finished);
    }
    release();
    return windowsIn(list);
  }

  private async counted(name: string, blocks: Blocks, run: () => unknown): Promise<unknown> {
    if (!this.context.goal.countsPruning) return run();
    const running = async () => {
      const release = this.screen.session.scope();
      const { jobs } = await this.screen.survivors(blocks, 1);
      release();
      return jobs.length;
    };
    const before = await running();
    await run();
    return (this.removed[name] = (this.removed[name] ?? 0) + before - (await running()));
  }
}
