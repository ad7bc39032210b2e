import type { Column, Jobs, Memory } from '@tswarp/core';
import { finite, INFINITY } from './kernel.js';
import type { Queue } from './queue.js';

/** Columns are runs of one buffer, taken and freed as on a stack. */
export class Arena implements Memory {
  private readonly queue: Queue;
  private top = 0;
  private newest?: Column;

  constructor(queue: Queue) {
    this.queue = queue;
  }

  column = (length: number): Column => {
    const offset = this.top;
    // A column that starts on a cache line is read in fewer pieces.
    const end = offset + 32 * Math.ceil(length / 32);
    this.queue.reserve('arena', 4 * end);
    this.top = end;
    return (this.newest = { storage: undefined, offset, length });
  };

  upload = (values: ArrayLike<number>): Column => {
    const narrowed = new Float32Array(values);
    for (let i = 0; i < narrowed.length; i++) {
      if (Math.abs(narrowed[i]) > INFINITY) narrowed[i] = finite(narrowed[i]);
    }
    return this.words(new Uint32Array(narrowed.buffer));
  };

  jobs = (positions: ArrayLike<number>): Jobs => ({
    ...this.words(new Uint32Array(positions)),
    holds: 'positions',
  });

  scope = (): (() => void) => {
    const { top } = this;
    return () => {
      this.top = Math.min(this.top, top);
      this.newest = undefined;
    };
  };

  /** Uploads raw bits, which the caller leaves unchanged. */
  words(words: Uint32Array): Column {
    const column = this.column(words.length);
    this.queue.add({ encode: (batch) => batch.write(words, batch.buffers.arena, column.offset) });
    return column;
  }

  /** The start of a column. The rest is freed, unless more has been taken since. */
  shorten(column: Column, length: number): Column {
    if (column !== this.newest) return { ...column, length };
    this.top = column.offset;
    return this.column(length);
  }
}
