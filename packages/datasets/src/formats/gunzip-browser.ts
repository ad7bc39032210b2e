export const unpacked = (packed: ReadableStream<BufferSource>): ReadableStream<Uint8Array> =>
  packed.pipeThrough(new DecompressionStream('gzip'));
