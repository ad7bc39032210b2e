import { type FileMetaData, parquetMetadataAsync, parquetRead, parquetSchema } from 'hyparquet';
import { type Bytes, refusal } from '../bytes.js';
import type { ReadOptions } from '../dataset.js';
import { Moment } from '../records/cells.js';
import { readRecords } from '../records/read-records.js';
import { gunzip, lz4Block, zstd } from './codecs.js';
import { checkSize, parsing } from './foreign.js';

const CELLS_AT_ONCE = 1 << 20;
const FEWEST_ROWS_AT_ONCE = 1 << 14;
const MOST_GROUP_ROWS = 1 << 24;
const LARGEST_PAGE_MIB = 256;
const SMALLER_GROUPS = 'save it with row_group_size=1000000';
const CODECS = ['UNCOMPRESSED', 'SNAPPY', 'GZIP', 'ZSTD', 'LZ4_RAW'];

/** Time stamps stay ticks until their row is reached: as objects they would take far more room. */
function createClock() {
  let perSecond: bigint | undefined;
  const counting = (count: bigint) => (ticks: bigint) => {
    perSecond = count;
    return ticks;
  };
  const parsers = {
    timestampFromMilliseconds: counting(1000n),
    timestampFromMicroseconds: counting(1_000_000n),
    timestampFromNanoseconds: counting(1_000_000_000n),
  };
  const finish = (cell: unknown) =>
    perSecond && typeof cell === 'bigint' ? new Moment(cell, perSecond) : cell;
  return { parsers, finish };
}

function* rowsOf(columns: readonly { cells: unknown[]; finish(cell: unknown): unknown }[]) {
  for (let row = 0; row < (columns[0]?.cells.length ?? 0); row++)
    yield columns.map((column) => column.finish(column.cells[row]));
}

function checkGroups(bytes: Bytes, { row_groups }: FileMetaData): void {
  for (const { num_rows, columns } of row_groups) {
    if (typeof num_rows !== 'bigint' || num_rows < 0) throw new Error('a row group has no length');
    if (num_rows > MOST_GROUP_ROWS) {
      throw refusal(bytes, `a row group is limited to ${MOST_GROUP_ROWS} rows; ${SMALLER_GROUPS}`);
    }
    const codec = columns
      .map(({ meta_data }) => meta_data?.codec ?? '')
      .find((name) => !CODECS.includes(name));
    if (codec !== undefined) {
      throw refusal(
        bytes,
        `${codec} compression cannot be read; save it with snappy, zstd, gzip or lz4`,
      );
    }
  }
}

export async function read(bytes: Bytes, options: ReadOptions) {
  const file = {
    byteLength: bytes.size,
    async slice(start: number, end = bytes.size) {
      // The library leaves some reads unawaited, so a bad range must come back empty, not fail.
      const isWithin = start >= 0 && start <= end && end <= bytes.size;
      return new Uint8Array(isWithin ? await bytes.read(start, end) : []).buffer;
    },
  };
  const bounded = (codec: typeof zstd) => (packed: Uint8Array, size: number) => {
    checkSize(bytes, size, LARGEST_PAGE_MIB, 'an unpacked page', SMALLER_GROUPS);
    return codec(packed, size);
  };
  const compressors = { ZSTD: bounded(zstd), GZIP: bounded(gunzip), LZ4_RAW: bounded(lz4Block) };
  const [metadata, names] = await parsing(bytes, 'Parquet', async () => {
    const found = await parquetMetadataAsync(file);
    checkGroups(bytes, found);
    return [found, parquetSchema(found).children.map(({ element }) => element.name)] as const;
  });

  async function readColumn(name: string, rowStart: number, rowEnd: number) {
    const cells: unknown[] = [];
    const { parsers, finish } = createClock();
    const onChunk = (chunk: { rowStart: number; columnData: ArrayLike<unknown> }) => {
      const end = Math.min(rowEnd, chunk.rowStart + chunk.columnData.length);
      for (let row = Math.max(rowStart, chunk.rowStart); row < end; row++) {
        cells[row - rowStart] = chunk.columnData[row - chunk.rowStart];
      }
    };
    await parquetRead({
      file,
      metadata,
      compressors,
      parsers,
      columns: [name],
      rowStart,
      rowEnd,
      onChunk,
    });
    if (cells.length !== rowEnd - rowStart) throw new Error('a column has too few rows');
    return { cells, finish };
  }

  async function* batches() {
    // Each step fetches its columns anew, so a wide table takes larger ones.
    const step = Math.max(FEWEST_ROWS_AT_ONCE, Math.ceil(CELLS_AT_ONCE / names.length));
    let start = 0;
    for (const group of metadata.row_groups) {
      for (const end = start + Number(group.num_rows); start < end;) {
        const [from, to] = [start, Math.min(end, start + step)];
        const columns = [];
        for (const name of names)
          columns.push(await parsing(bytes, 'Parquet', () => readColumn(name, from, to)));
        yield rowsOf(columns);
        start = to;
        options.onProgress?.(to / Number(metadata.num_rows));
      }
    }
  }
  return readRecords(bytes, names, batches(), options);
}
