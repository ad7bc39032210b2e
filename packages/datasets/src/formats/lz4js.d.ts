/** Both return the size of what they wrote. */
declare module 'lz4js' {
  const lz4: {
    decompressFrame(packed: Uint8Array, into: Uint8Array): number;
    decompressBlock(
      packed: Uint8Array,
      into: Uint8Array,
      start: number,
      size: number,
      intoStart: number,
    ): number;
  };
  export default lz4;
}
