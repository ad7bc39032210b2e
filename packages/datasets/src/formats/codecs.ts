// What Parquet and Arrow compress with. Each is given the size of its output.
import { gunzipSync } from 'fflate';
import { decompress } from 'fzstd';
import lz4 from 'lz4js';

type Codec = (packed: Uint8Array, size: number) => Uint8Array;

const filling =
  (fill: (packed: Uint8Array, into: Uint8Array) => number): Codec =>
  (packed, size) => {
    const into = new Uint8Array(size);
    if (fill(packed, into) !== size) throw new Error('a compressed block has the wrong size');
    return into;
  };

export const zstd: Codec = (packed, size) => decompress(packed, new Uint8Array(size));
export const gunzip: Codec = (packed, size) => gunzipSync(packed, { out: new Uint8Array(size) });
export const lz4Frame = filling((packed, into) => lz4.decompressFrame(packed, into));
export const lz4Block = filling((packed, into) =>
  lz4.decompressBlock(packed, into, 0, packed.length, 0),
);
