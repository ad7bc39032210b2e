// Arrow's stream and file forms; Feather 2 is the file form.
import {
  type Column,
  CompressionType,
  setCompressionCodec,
  tableFromIPC,
  Type,
} from '@uwdata/flechette';
import { type Bytes, refusal } from '../bytes.js';
import type { ReadOptions } from '../dataset.js';
import { Moment } from '../records/cells.js';
import { readRecords, rowsOf } from '../records/read-records.js';
import { checkLengths } from './arrow-lengths.js';
import { lz4Frame, zstd } from './codecs.js';
import { checkSize, parsing } from './foreign.js';

const LARGEST_MIB = 256;
const ROWS_AT_ONCE = 1 << 12;

function cellsOf(column: Column<unknown>, start: number, end: number): unknown[] {
  const { type } = column;
  const cells = Array.from({ length: end - start }, (_, i) => column.at(start + i));
  if (type.typeId !== Type.Timestamp) return cells;
  // The units are seconds, then milli-, micro- and nanoseconds.
  const perSecond = 1000n ** BigInt(type.unit);
  return cells.map((ticks) => (typeof ticks === 'bigint' ? new Moment(ticks, perSecond) : null));
}

export async function read(bytes: Bytes, options: ReadOptions) {
  const check = (size: number) =>
    checkSize(bytes, size, LARGEST_MIB, 'an Arrow file, unpacked,', 'save it as Parquet or .npy');
  check(bytes.size);
  const whole = await bytes.read(0, bytes.size);
  // Columns are views, which must be aligned.
  const content = whole.byteOffset % 8 === 0 ? whole : new Uint8Array(whole);
  let unpacked = 0;
  const bounded = (codec: typeof zstd) => ({
    encode: (plain: Uint8Array) => plain,
    decode(packed: Uint8Array, size: number) {
      check((unpacked += size));
      return codec(packed, size);
    },
  });
  const table = await parsing(bytes, 'Arrow', () => {
    checkLengths(content);
    setCompressionCodec(CompressionType.LZ4_FRAME, bounded(lz4Frame));
    setCompressionCodec(CompressionType.ZSTD, bounded(zstd));
    return tableFromIPC(content, { useBigInt: true, useBigIntTimestamp: true, useDate: true });
  });
  const columns = table.children as Column<unknown>[];
  if (table.numRows > 8 * (bytes.size + unpacked)) {
    throw refusal(bytes, 'its header promises more rows than it holds');
  }
  async function* batches() {
    for (let start = 0; start < table.numRows; start += ROWS_AT_ONCE) {
      const end = Math.min(table.numRows, start + ROWS_AT_ONCE);
      yield rowsOf(await parsing(bytes, 'Arrow', () => columns.map((c) => cellsOf(c, start, end))));
      options.onProgress?.(end / table.numRows);
    }
  }
  return readRecords(bytes, table.names.map(String), batches(), options);
}
