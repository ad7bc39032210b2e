import { BackendError, type Column, type InlineMemory, type Jobs } from '@tswarp/core';
import type { Lanes } from './lanes.js';

const PAGE = 65536;
/** Kernels compare addresses as signed numbers. */
const MOST_BYTES = 2 ** 31 - PAGE;

/** Kernels by the parts of their descriptions, one part a level. */
export interface KernelTree {
  readonly branches: Map<string, KernelTree>;
  run?: (frame: number, argument: number) => void;
}

/** A WebAssembly memory, handed out as a stack. A column's offset counts from its start. */
export class Heap implements InlineMemory {
  readonly lanes: Lanes;
  readonly memory = new WebAssembly.Memory({ initial: 1 });
  readonly kernels: KernelTree = { branches: new Map() };
  /** Views of the whole memory. Growth replaces them. */
  floats!: Float32Array | Float64Array;
  integers!: Int32Array;
  private top = 64;

  constructor(lanes: Lanes) {
    this.lanes = lanes;
    this.renewViews();
  }

  /** The address of a new block, with room after it for a vector that overhangs its end. */
  allocate(bytes: number): number {
    const address = this.top;
    const top = address + 64 * Math.ceil((bytes + 16) / 64);
    if (top > MOST_BYTES) throw new BackendError('the job needs over 2 GiB of WebAssembly memory');
    const size = this.integers.byteLength;
    if (top > size) {
      this.memory.grow(Math.ceil((Math.min(1.5 * top, MOST_BYTES) - size) / PAGE));
      this.renewViews();
    }
    this.top = top;
    return address;
  }

  column(length: number): Column {
    const { bytes } = this.lanes;
    return { storage: this, offset: this.allocate(length * bytes) / bytes, length };
  }

  upload(values: ArrayLike<number>): Column {
    const column = this.column(values.length);
    this.floats.set(values, column.offset);
    return column;
  }

  jobs(positions: ArrayLike<number>): Jobs {
    const offset = this.uploadIntegers(positions) / 4;
    return { storage: this, offset, length: positions.length, holds: 'positions' };
  }

  uploadIntegers(values: ArrayLike<number>): number {
    const address = this.allocate(4 * values.length);
    this.integers.set(values, address / 4);
    return address;
  }

  /** For a float64 heap: the column itself, until the memory grows. */
  view({ offset, length }: Column): Float64Array {
    return (this.floats as Float64Array).subarray(offset, offset + length);
  }

  address(column: Column): number {
    return column.offset * this.lanes.bytes;
  }

  scope(): () => void {
    const { top } = this;
    return () => (this.top = top);
  }

  private renewViews(): void {
    this.floats = new this.lanes.Array(this.memory.buffer);
    this.integers = new Int32Array(this.memory.buffer);
  }
}
