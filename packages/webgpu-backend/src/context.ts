import type { Speed } from './batch.js';
import type { Arena } from './memory.js';
import type { Queue } from './queue.js';
import type { Streams } from './streams.js';

/** What a schedule works with. */
export interface Context {
  queue: Queue;
  arena: Arena;
  streams: Streams;
  speed: Speed;
  /** A schedule that would take more scratch memory than this runs its jobs in parts. */
  scratchBytes: number;
}
