import type { Column, FoldTask, GridTask, InlineEngine } from '@tswarp/core';
import { bindFold } from './fold.js';
import { bindGrid } from './grid.js';
import { Heap } from './heap.js';
import { LANES } from './lanes.js';

export { supportsWasm } from './support.js';

class InlineHeap extends Heap implements InlineEngine {
  view({ offset, length }: Column): Float64Array {
    return (this.floats as Float64Array).subarray(offset, offset + length);
  }

  bindFold(task: FoldTask): () => void {
    return bindFold(this, task, true);
  }

  bindGrid(task: GridTask): () => void {
    return bindGrid(this, task);
  }
}

export const createInlineEngine = (): InlineEngine => new InlineHeap(LANES.float64);
