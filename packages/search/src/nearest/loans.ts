/**
 * Lends arrays to shards. A new one for each would set off full garbage collections, which walk
 * every series of the caller's.
 */
export class Loans {
  private readonly spare: Float64Array[] = [];
  private readonly lent = new Map<number, Float64Array[]>();

  /** It holds the values of an earlier shard. */
  lend(shard: number, length: number): Float64Array {
    const spare = this.spare.pop();
    const values = spare && spare.length >= length ? spare : new Float64Array(length);
    this.lent.set(shard, [...(this.lent.get(shard) ?? []), values]);
    return values.subarray(0, length);
  }

  takeBack(shard: number): void {
    this.spare.push(...this.lent.get(shard)!);
    this.lent.delete(shard);
  }
}
