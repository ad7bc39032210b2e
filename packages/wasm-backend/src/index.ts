import { type Backend, BackendError, type Jobs, type Precision, type Session } from '@tswarp/core';
import { bindCorrelate } from './correlate.js';
import { bindFold } from './fold.js';
import { bindGlide } from './glide.js';
import { bindGrid } from './grid.js';
import { Heap } from './heap.js';
import { LANES } from './lanes.js';
import { bindMap } from './map.js';
import { bindPool } from './pool.js';
import { bindScan } from './scan.js';
import { select } from './select.js';
import { supportsWasm } from './support.js';
import { bindTile } from './tile.js';
import { bindWalk } from './walk.js';

export { assembledKernels } from './kernel.js';
export { supportsWasm };

/** Memory cannot shrink, so only a modest heap is kept for the next session. */
const LARGEST_IDLE_BYTES = 2 ** 26;
const idleHeaps = new Map<Precision, Heap>();

function openSession(precision: Precision): Session {
  const heap = idleHeaps.get(precision) ?? new Heap(LANES[precision]);
  idleHeaps.delete(precision);
  const clear = heap.scope();
  const schedule =
    <Task extends object>(bindTask: (heap: Heap, task: Task) => () => void) =>
    (task: Task & { jobs?: Jobs }) => {
      if (task.jobs?.length === 0) return;
      const release = heap.scope();
      bindTask(heap, task)();
      release();
    };
  return {
    precision,
    appetite: {
      values: 2 ** 20 / heap.lanes.bytes,
      mostValues: 2 ** 23 / heap.lanes.bytes,
      jobs: heap.lanes.each.length,
      cells: 1e8,
    },
    column: (length) => heap.column(length),
    upload: (values) => heap.upload(values),
    jobs: (positions) => heap.jobs(positions),
    scope: () => heap.scope(),
    read: async ({ offset, length }) => heap.floats.slice(offset, offset + length),
    positions: async ({ offset, length }) =>
      new Uint32Array(heap.integers.subarray(offset, offset + length)),
    tile: schedule(bindTile),
    scan: schedule(bindScan),
    pool: schedule(bindPool),
    map: schedule(bindMap),
    fold: schedule(bindFold),
    grid: schedule(bindGrid),
    glide: schedule(bindGlide),
    walk: schedule(bindWalk),
    correlate: schedule(bindCorrelate),
    select: async (task) => select(heap, task),
    close() {
      clear();
      if (heap.integers.byteLength <= LARGEST_IDLE_BYTES) idleHeaps.set(precision, heap);
    },
  };
}

/** WebAssembly SIMD on the calling thread: four float32 lanes, or two of float64. */
export const wasm: Backend = {
  name: 'wasm',
  async open(wanted) {
    if (supportsWasm()) return openSession(wanted);
    throw new BackendError('WebAssembly SIMD is not available here; use the js backend');
  },
};
