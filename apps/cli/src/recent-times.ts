/** The times of the latest rows of a live stream: at least `span` of them before each new batch. */
export class RecentTimes {
  readonly #span: number;
  #labels: string[] = [];
  #first = 0;

  constructor(span: number) {
    this.#span = span;
  }

  add(labels: readonly string[]): void {
    if (this.#labels.length > 2 * this.#span) {
      this.#first += this.#labels.length - this.#span;
      this.#labels = this.#labels.slice(-this.#span);
    }
    for (const label of labels) this.#labels.push(label);
  }

  at(index: number): string | undefined {
    return this.#labels[index - this.#first];
  }
}
