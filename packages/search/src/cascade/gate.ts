const LONGEST_REST = 16;

/** Rests a stage that costs more than it saves, and tries it again at growing intervals. */
export class Gate {
  private rest = 0;
  private nextRest = 0;

  isOpen(): boolean {
    return this.rest-- <= 0;
  }

  report(hasPaid: boolean): void {
    this.rest = hasPaid ? 0 : this.nextRest;
    this.nextRest = hasPaid ? 0 : Math.min(LONGEST_REST, 2 * this.nextRest + 1);
  }
}
