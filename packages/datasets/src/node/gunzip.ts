// `DecompressionStream` refuses a file of several members, as `cat` and bgzip make.
import { Duplex } from 'node:stream';
import { createGunzip } from 'node:zlib';

/** `size` is that of the packed bytes. */
export function unpacked(
  packed: ReadableStream<BufferSource>,
  size: number,
): ReadableStream<Uint8Array> {
  const zlib = createGunzip();
  // zlib takes a zero after a member for the file's end, whatever follows.
  const flush = () => {
    if (zlib.bytesWritten < size) throw new Error('there are bytes after its end');
  };
  return packed
    .pipeThrough(Duplex.toWeb(zlib) as ReadableWritablePair<Uint8Array, BufferSource>)
    .pipeThrough(new TransformStream({ flush }));
}
