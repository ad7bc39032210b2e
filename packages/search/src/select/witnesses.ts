import FlatQueue from 'flatqueue';

interface Witness {
  start: number;
  rank: number;
}

/** The best `top` candidates offered so far that lie at least `apart` from each other. */
export class Witnesses {
  private readonly top: number;
  private readonly apart: number;
  /** A bucket is `apart` wide, so it holds one at most. */
  private readonly buckets = new Map<number, Witness>();
  private readonly worstFirst = new FlatQueue<Witness>();

  constructor(top: number, apart: number) {
    this.top = top;
    this.apart = apart;
  }

  /** The worst rank among them, once there are `top`. */
  get worst(): number {
    return this.buckets.size < this.top ? Infinity : this.peekWorst().rank;
  }

  wouldTake(start: number, rank: number): boolean {
    if (this.top === Infinity || (rank >= this.worst && this.buckets.size >= this.top))
      return false;
    const rivals = this.near(start);
    return rivals.length === 0 || (rivals.length === 1 && rank < rivals[0].rank);
  }

  offer(start: number, rank: number): void {
    if (!this.wouldTake(start, rank)) return;
    const loser = this.near(start)[0] ?? (this.buckets.size >= this.top && this.peekWorst());
    if (loser) this.buckets.delete(this.bucket(loser.start));
    const witness = { start, rank };
    this.buckets.set(this.bucket(start), witness);
    this.worstFirst.push(witness, -rank);
  }

  near(start: number): Witness[] {
    const found = [];
    for (let bucket = this.bucket(start) - 1; bucket <= this.bucket(start) + 1; bucket++) {
      const witness = this.buckets.get(bucket);
      if (witness && Math.abs(witness.start - start) < this.apart) found.push(witness);
    }
    return found;
  }

  private bucket(start: number): number {
    return Math.floor(start / this.apart);
  }

  private peekWorst(): Witness {
    const isGone = (witness: Witness) => this.buckets.get(this.bucket(witness.start)) !== witness;
    while (isGone(this.worstFirst.peek()!)) this.worstFirst.pop();
    return this.worstFirst.peek()!;
  }
}
