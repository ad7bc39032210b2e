import { Duplex } from 'node:stream';
import { createGunzip } from 'node:zlib';

/** `DecompressionStream` refuses a file of several members, as `cat` and bgzip make. */
export const createGunzipStream = () =>
  Duplex.toWeb(createGunzip()) as ReadableWritablePair<Uint8Array, BufferSource>;
