/**
 * Room for `count` channels, in a spare buffer if that is large enough: fresh memory is slow to
 * fill. It is transferred between threads, since V8 copies to and from shared memory more slowly.
 */
export function channelsIn(spare: ArrayBuffer | undefined, count: number, length: number) {
  const bytes = 8 * count * length;
  // The next shard may be a little longer.
  const carrier = spare && spare.byteLength >= bytes ? spare : new ArrayBuffer(1.125 * bytes);
  const samples = Array.from(
    { length: count },
    (_, c) => new Float64Array(carrier, 8 * length * c, length),
  );
  return { samples, carrier };
}
