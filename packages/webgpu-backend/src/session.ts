import type { Appetite, Column, Session } from '@tswarp/core';
import type { Speed } from './batch.js';
import type { Context } from './context.js';
import { correlate } from './correlate.js';
import { fold } from './fold.js';
import { glide } from './glide.js';
import type { Gpu } from './gpu.js';
import { grid } from './grid.js';
import { map } from './map.js';
import { Arena } from './memory.js';
import { pool } from './cells.js';
import { Queue } from './queue.js';
import { scan } from './scan.js';
import { select } from './select.js';
import { clamp, powerOfTwoBelow } from './sizes.js';
import type { Streams } from './streams.js';
import { tile } from './tile.js';
import { walk } from './walk.js';

/** Twelve full columns, and room for the lists and small columns beside them. */
const COLUMNS = 16;

/** WebGPU does not tell how much memory there is, but slow devices tend to have little. */
const bufferBudget = ({ largestBuffer }: Gpu, { threads }: Speed) =>
  Math.min(largestBuffer, clamp(threads * 2 ** 16, 2 ** 27, 2 ** 30));

const appetiteFor = (bytes: number, speed: Speed): Appetite => ({
  values: powerOfTwoBelow(bytes / 4 / COLUMNS),
  jobs: powerOfTwoBelow(speed.threads),
  // About 40 ms, at five operations a cell.
  cells: Math.round(8 * speed.effort),
});

export function openSession(gpu: Gpu, speed: Speed, streams: Streams): Session {
  const queue = new Queue(gpu, speed);
  const arena = new Arena(queue);
  const bytes = bufferBudget(gpu, speed);
  const context: Context = { queue, arena, streams, speed, scratchBytes: bytes };
  const read = ({ offset, length }: Column) => queue.read('arena', offset, length);
  return {
    precision: 'float32',
    appetite: appetiteFor(bytes, speed),
    column: arena.column,
    upload: arena.upload,
    jobs: arena.jobs,
    scope: arena.scope,
    read: async (column) => new Float32Array(await read(column)),
    positions: async (jobs) => new Uint32Array(await read(jobs)),
    close: () => queue.close(),
    tile: (task) => tile(context, task),
    scan: (task) => scan(context, task),
    pool: (task) => pool(context, task),
    map: (task) => map(context, task),
    fold: (task) => fold(context, task),
    grid: (task) => grid(context, task),
    glide: (task) => glide(context, task),
    walk: (task) => walk(context, task),
    correlate: (task) => correlate(context, task),
    select: (task) => select(context, task),
  };
}
