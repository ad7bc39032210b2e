// The order of the cascade, for one batch of windows. Every choice here changes the time alone.
import type { Goal } from '../select/goal.js';
import type { BatchContext } from '../select/search-runner.js';
import { UNSURE } from '../windows/frame-rules.js';
import type { Windows } from '../windows/frame-windows.js';
import { addCorners } from './corners.js';
import { Descent } from './descent.js';
import type { Plan } from './plan.js';
import { type Blocks, windowsIn, type WindowScreen } from './screen.js';
import { around, bestScoring, lowestBlocks } from './seeds.js';
import { Sieve } from './sieve.js';
import { Tally } from './tally.js';

/** What these cost for each window that they meet, in cells of DTW. */
const COST = { restart: 120, ordering: 30, envelope: 10, fft: 50, corners: 35 };
/** How many seeds to judge, and the share of the ladder's work that they may take. */
const SEEDS = { least: 4, most: 32, share: 0.02 };
/** These shares of the blocks go first, lowest bounds first: they tend to lower the threshold. */
const HEADS = [0.02, 0.15];

type Context = BatchContext & { plan: Plan; goal: Goal; screen: WindowScreen<Windows> };

export class BatchSearch {
  readonly tally: Tally;
  private readonly context: Context;
  private readonly screen: WindowScreen<Windows>;
  private readonly plan: Plan;
  private readonly descent: Descent;
  private live: Blocks;
  private done = 0;

  constructor(context: Context) {
    this.context = context;
    this.screen = context.screen;
    this.plan = context.plan;
    this.tally = new Tally(this.screen, context.goal.countsPruning);
    this.descent = new Descent(context, this.screen, this.plan, this.tally);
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
    await this.descent.run(this.live, this.done, 1 - this.done);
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
    const { plan, threshold } = this.context;
    const { session, windows, tiling } = this.screen;
    // A few windows, as of a live stream, do not repay the sieve's many small tasks.
    if (threshold.reach < Infinity && this.workFor(windows.count) < session.appetite.cells / 4000) {
      const blocks = new Uint32Array((windows.tiles.length * tiling.stride) / plan.group);
      return { positions: blocks.map((_, k) => tiling.position(k * plan.group)), floor: 0 };
    }
    const sieve = new Sieve(this.screen, plan, threshold);
    if (threshold.reach === Infinity) await this.seed((count) => sieve.guessBest(count));
    await sieve.boundBySegments();
    const boundByCells = async () => {
      await sieve.boundByCells();
      if (plan.cellBounds.canReverse) await this.boundByEnvelope(sieve);
    };
    const running = async () => (await sieve.blocksLeft()).positions.length * plan.group;
    await this.tally.countBy('LB_Keogh', boundByCells, running);
    return sieve.blocksLeft();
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
    await this.tally.count('FFT', live, () => this.descent.ladder.correlate(tiles));
    await this.seed((count) => bestScoring(screen, tiles, screen.windows.bound, count));
    this.live = await screen.survivors(live, live.size);
  }

  private async boundByCorners(): Promise<void> {
    const { screen, live: before } = this;
    const { cornerGate, query, group } = this.plan;
    if (before.jobs.length === 0 || !cornerGate?.isOpen()) return;
    await this.tally.count('LB_Kim', before, () => addCorners(screen, before, query.channels[0]));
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
    const found = await this.descent.judgeSeeds(await best(count));
    const promising = found.slice(0, top + Math.min(2, Math.floor(usual / 12)));
    const near = around(promising, Math.max(plan.radius, plan.cell), windows.count);
    await this.descent.judgeSeeds(near);
  }

  private async descendHead(share: number): Promise<void> {
    const { screen, live } = this;
    if (this.context.goal.top === Infinity || !this.costsOver(COST.ordering, windowsIn(live)))
      return;
    const head = await lowestBlocks(screen, live, share);
    if (!head) return;
    await this.descent.run(head, this.done, share);
    this.done += share;
    this.live = await screen.survivors(live, live.size);
  }
}
