import type { Blocks, Screen } from './screen.js';

/** The windows that each stage removed. Counting takes passes of its own, so it runs only on request. */
export class Tally {
  readonly removed: Record<string, number> = {};
  private readonly screen: Screen;
  private readonly isWanted: boolean;

  constructor(screen: Screen, isWanted: boolean) {
    this.screen = screen;
    this.isWanted = isWanted;
  }

  count(name: string, blocks: Blocks, run: () => unknown): Promise<void> {
    return this.countBy(name, run, async () => {
      const release = this.screen.session.scope();
      const { jobs } = await this.screen.survivors(blocks, 1);
      release();
      return jobs.length;
    });
  }

  async countBy(name: string, run: () => unknown, running: () => Promise<number>): Promise<void> {
    const before = this.isWanted ? await running() : 0;
    await run();
    if (this.isWanted) this.removed[name] = (this.removed[name] ?? 0) + before - (await running());
  }
}
