/** What it costs to bring in threads or a GPU, in milliseconds of the work that they would take over. */
export class StartUp {
  private readonly cold: number;
  private readonly warm: number;
  /** The time that earlier jobs have spent without them. Many short jobs repay a start too. */
  private foregone = 0;

  constructor({ cold, warm }: { cold: number; warm: number }) {
    this.cold = cold;
    this.warm = warm;
  }

  isRepaidBy(millisecondsLeft: number, isWarm: boolean): boolean {
    return millisecondsLeft > Math.max(this.warm, isWarm ? 0 : this.cold - this.foregone);
  }

  /** Records a job that could have used them. */
  record(milliseconds: number, wasUsed: boolean): void {
    if (wasUsed) this.foregone = 0;
    else if (milliseconds > this.warm) this.foregone += milliseconds;
  }
}
