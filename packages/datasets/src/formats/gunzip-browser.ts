export const createGunzipStream = (): ReadableWritablePair<Uint8Array, BufferSource> =>
  new DecompressionStream('gzip');
