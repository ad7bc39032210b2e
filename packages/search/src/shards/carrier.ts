// Memory in which samples travel between threads. It is used again and again, since fresh memory is
// slow to fill, and shared where it can be, since each transfer brings a garbage collection nearer.

/** A browser shares memory only with pages that are cross-origin isolated. */
export const allocate = (bytes: number): ArrayBufferLike =>
  typeof SharedArrayBuffer === 'function' && globalThis.crossOriginIsolated !== false
    ? new SharedArrayBuffer(bytes)
    : new ArrayBuffer(bytes);

export const isShared = (buffer: ArrayBufferLike): boolean =>
  Object.prototype.toString.call(buffer) === '[object SharedArrayBuffer]';

/** Room for `count` channels, in the carrier if that is large enough. */
export function channelsIn(spare: ArrayBufferLike | undefined, count: number, length: number) {
  const bytes = 8 * count * length;
  // The next shard may be a little longer.
  const carrier = spare && spare.byteLength >= bytes ? spare : allocate(1.125 * bytes);
  const samples = Array.from(
    { length: count },
    (_, c) => new Float64Array(carrier, 8 * length * c, length),
  );
  return { samples, carrier };
}
