export interface Seconds {
  readonly read: number;
  readonly compute: number;
}

const now = () => performance.now() / 1000;
const rounded = (seconds: number) => Math.round(seconds * 1e6) / 1e6;

/** Tells reading from computing, also where a long stream is read as the work goes on. */
export class Stopwatch {
  #read = 0;
  #compute = 0;
  #readers = 0;
  #readingSince = 0;
  readonly #whole?: Stopwatch;

  /** Its reading counts for `whole` too. */
  constructor(whole?: Stopwatch) {
    this.#whole = whole;
  }

  get seconds(): Seconds {
    return { read: rounded(this.#read), compute: rounded(this.#compute) };
  }

  async reading<T>(read: () => Promise<T>): Promise<T> {
    if (this.#readers++ === 0) this.#readingSince = now();
    try {
      return await (this.#whole ? this.#whole.reading(read) : read());
    } finally {
      if (--this.#readers === 0) this.#read += now() - this.#readingSince;
    }
  }

  async computing<T>(work: () => Promise<T>): Promise<T> {
    const [start, readBefore] = [now(), this.#read];
    const result = await work();
    this.#compute += now() - start - (this.#read - readBefore);
    return result;
  }
}
