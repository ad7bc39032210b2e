import FlatQueue from 'flatqueue';

interface Witness {
  end: number;
  rank: number;
}

/** The best `top` candidates offered so far whose ends lie at least `apart` from each other. */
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

  wouldTake(end: number, rank: number): boolean {
    if (this.top === Infinity || (rank >= this.worst && this.buckets.size >= this.top))
      return false;
    const rivals = this.near(end);
    return rivals.length === 0 || (rivals.length === 1 && rank < rivals[0].rank);
  }

  offer(end: number, rank: number): void {
    if (!this.wouldTake(end, rank)) return;
    const loser = this.near(end)[0] ?? (this.buckets.size >= this.top && this.peekWorst());
    if (loser) this.buckets.delete(this.bucket(loser.end));
    const witness = { end, rank };
    this.buckets.set(this.bucket(end), witness);
    this.worstFirst.push(witness, -rank);
  }

  near(end: number): Witness[] {
    const found = [];
    for (let bucket = this.bucket(end) - 1; bucket <= this.bucket(end) + 1; bucket++) {
      const witness = this.buckets.get(bucket);
      if (witness && Math.abs(witness.end - end) < this.apart) found.push(witness);
    }
    return found;
  }

  private bucket(end: number): number {
    return Math.floor(end / this.apart);
  }

  private peekWorst(): Witness {
    const isGone = (witness: Witness) => this.buckets.get(this.bucket(witness.end)) !== witness;
    while (isGone(this.worstFirst.peek()!)) this.worstFirst.pop();
    return this.worstFirst.peek()!;
  }
}
