// Takes lists of windows down the ladder, and admits those that arrive.
import type { Arrival, BatchContext } from '../select/search-runner.js';
import type { Windows } from '../windows/frame-windows.js';
import { Ladder } from './ladder.js';
import type { Plan } from './plan.js';
import { type Blocks, windowsIn, type WindowScreen } from './screen.js';
import type { Tally } from './tally.js';

export class Descent {
  readonly ladder: Ladder;
  private readonly context: BatchContext;
  private readonly screen: WindowScreen<Windows>;
  private readonly stages: Plan['stages'];
  private readonly tally: Tally;
  /** Framing a window anew forgets that it was judged. */
  private readonly seeds = new Set<number>();

  constructor(context: BatchContext, screen: WindowScreen<Windows>, plan: Plan, tally: Tally) {
    this.context = context;
    this.screen = screen;
    this.stages = plan.stages;
    this.tally = tally;
    this.ladder = new Ladder(screen, plan);
  }

  /** Frames and judges windows out of turn. Returns the starts that became finalists, best first. */
  async judgeSeeds(starts: number[]): Promise<number[]> {
    if (starts.length === 0) return [];
    const { windows, tiling } = this.screen;
    const positions = Uint32Array.from(starts.map((start) => tiling.position(start)));
    windows.sumUp(tiling.tilesOf(positions, windows.tiles.length));
    const jobs = windows.frame(positions, 1);
    const found = [];
    for (const piece of this.ladder.pieces(this.stages.at(-1)!, { jobs, size: 1 })) {
      for (const arrival of await this.judge(piece)) found.push(arrival);
      await this.context.pause();
    }
    for (const start of starts) this.seeds.add(start);
    return found.sort((a, b) => a[1] - b[1]).map(([start]) => start);
  }

  /**
   * Decides every window of the blocks, a piece at a time, so that matches come early. They are this
   * `share` of the batch's work, after what is `done`. Returns how many entered the `first` stage.
   */
  async run(blocks: Blocks, done: number, share: number, first = 0): Promise<number> {
    const { screen, ladder, stages, tally } = this;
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
        await tally.count(stage.name, current, () => this.judge(current));
      } else if (current.jobs.length > 0) {
        await tally.count(stage.name, current, () => ladder.raise(stage, current));
        const left = await this.run(current, done + share * finished, share * part, index + 1);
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

  private async judge(windows: Blocks): Promise<Arrival[]> {
    const arrivals = (await this.ladder.judge(windows)).filter(([start]) => !this.seeds.has(start));
    this.context.admit(arrivals);
    return arrivals;
  }
}
