// The client's view of the queue. Locks, retries and the recovery of stalled jobs are BullMQ's.
import { setTimeout as sleep } from 'node:timers/promises';
import { type JobsOptions, Queue } from 'bullmq';
import { QUEUE, type Server, serverFault, within } from './connection.js';
import { cancel, countWorkers } from './presence.js';

/** Finished shards wait a day for a client that was killed. */
const KEPT = { age: 24 * 3600 };
const JOB: JobsOptions = { attempts: 3, removeOnComplete: KEPT, removeOnFail: KEPT };
const CANCEL_MILLISECONDS = 1500;
const REMOVED_AT_ONCE = 256;

export type Standing =
  | { state: 'lost' | 'pending' }
  | { state: 'completed'; answer: unknown }
  | { state: 'failed'; reason: string };

export class ShardQueue {
  readonly server: Server;
  /** In seconds. */
  readonly patience: number;
  readonly #queue: Queue<string>;

  constructor(server: Server, patience: number) {
    this.server = server;
    this.patience = patience;
    // Nobody listens to events, and each would hold a copy of a result.
    const streams = { events: { maxLen: 0 } };
    this.#queue = new Queue(QUEUE, { connection: server.redis, streams });
    this.#queue.on('error', () => {});
  }

  countWorkers(): Promise<number> {
    return this.#ask(countWorkers(this.server.redis));
  }

  /** An earlier run's shard is kept, unless it failed. */
  add(id: string, order: () => string): Promise<void> {
    const add = async () => {
      const state = await this.#queue.getJobState(id);
      if (state === 'failed') await this.#queue.remove(id);
      else if (state !== 'unknown') return;
      await this.#queue.add('shard', order(), { ...JOB, jobId: id });
    };
    return this.#ask(add());
  }

  async standing(id: string): Promise<Standing> {
    const state = await this.#ask(this.#queue.getJobState(id));
    if (state === 'unknown') return { state: 'lost' };
    if (state !== 'completed' && state !== 'failed') return { state: 'pending' };
    const job = await this.#ask(this.#queue.getJob(id));
    if (!job?.finishedOn) return { state: job ? 'pending' : 'lost' };
    return state === 'failed'
      ? { state, reason: job.failedReason }
      : { state, answer: job.returnvalue };
  }

  /** Workers are told to drop those that they hold. What cannot be removed now expires. */
  async remove(ids: readonly string[]): Promise<void> {
    const { redis } = this.server;
    const deadline = performance.now() + CANCEL_MILLISECONDS;
    const removeOne = async (id: string) => {
      while ((await this.#queue.remove(id)) === 0 && performance.now() < deadline) {
        await cancel(redis, id);
        await sleep(50);
      }
    };
    const briefly = (request: Promise<unknown>) =>
      within((2 * CANCEL_MILLISECONDS) / 1000, request);
    try {
      for (let first = 0; first < ids.length && redis.status === 'ready'; first += REMOVED_AT_ONCE)
        await briefly(Promise.all(ids.slice(first, first + REMOVED_AT_ONCE).map(removeOne)));
      // A restart may have made the server forget that it need keep no events.
      if (redis.status === 'ready') await briefly(this.#queue.trimEvents(0));
    } catch {
      // The caller has its answer, or a better error than this one.
    }
  }

  close(): void {
    void this.#queue.close().catch(() => {});
    this.server.redis.disconnect();
  }

  #ask<T>(request: Promise<T>): Promise<T> {
    return within(this.patience, request).catch((error: unknown) => {
      throw serverFault(this.server, error);
    });
  }
}
