import { bytesOf } from '../bytes.js';
import { locate, type Scratch } from '../scratch.js';

interface Block {
  /** Its first row. */
  readonly start: number;
  readonly rows: number;
  readonly offset: number;
  readonly labelBytes: number;
}

const BLOCK_VALUES = 1 << 16;
const MOST_ROWS = 1 << 14;
const FEWEST_ROWS = 64;

/** Parsed rows, kept in blocks column by column, so that one column is read without the others. */
export class RowStore {
  length = 0;
  readonly #scratch: Scratch;
  readonly #capacity: number;
  readonly #blocks: Block[] = [];
  #values: Float64Array;
  #labels: string[] = [];
  #row = 0;
  #decoded?: { block: Block; labels: string[] };

  constructor(scratch: Scratch, width: number) {
    this.#scratch = scratch;
    this.#capacity = Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, Math.floor(BLOCK_VALUES / width)));
    this.#values = new Float64Array(this.#capacity * width);
  }

  set(column: number, value: number): void {
    this.#values[column * this.#capacity + this.#row] = value;
  }

  /** Ends a row. Either every row has a label, which holds no line end, or none has. */
  endRow(label?: string): void {
    if (label !== undefined) this.#labels.push(label);
    this.length++;
    if (++this.#row === this.#capacity) this.flush();
  }

  /** Rows can be read once they are flushed. */
  flush(): void {
    if (this.#row === 0) return;
    const labels = new TextEncoder().encode(this.#labels.join('\n'));
    const [rows, offset] = [this.#row, this.#scratch.size];
    this.#blocks.push({ start: this.length - rows, rows, offset, labelBytes: labels.length });
    this.#scratch.append(bytesOf(this.#values));
    if (labels.length > 0) this.#scratch.append(labels);
    [this.#values, this.#labels, this.#row] = [new Float64Array(this.#values.length), [], 0];
  }

  copy(column: number, start: number, into: Float64Array): void {
    for (let i = locate(this.#blocks, start), done = 0; done < into.length; i++) {
      const block = this.#blocks[i];
      const from = start + done - block.start;
      const part = into.subarray(done, done + block.rows - from);
      this.#scratch.copy(block.offset + 8 * (column * this.#capacity + from), bytesOf(part));
      done += part.length;
    }
  }

  value(column: number, row: number): number {
    const one = new Float64Array(1);
    this.copy(column, row, one);
    return one[0];
  }

  /** Whether `test` holds for all of a column's values, in order. It stops at the first failure. */
  every(column: number, test: (value: number) => boolean): boolean {
    return this.#blocks.every(({ start, rows }) => {
      const values = new Float64Array(rows);
      this.copy(column, start, values);
      for (let i = 0; i < rows; i++) if (!test(values[i])) return false;
      return true;
    });
  }

  /** Quick for neighbouring rows. */
  label(row: number): string {
    let decoded = this.#decoded;
    if (!decoded || row < decoded.block.start || row >= decoded.block.start + decoded.block.rows) {
      const block = this.#blocks[locate(this.#blocks, row)];
      const text = new Uint8Array(block.labelBytes);
      this.#scratch.copy(block.offset + this.#values.byteLength, text);
      decoded = this.#decoded = { block, labels: new TextDecoder().decode(text).split('\n') };
    }
    return decoded.labels[row - decoded.block.start];
  }
}
