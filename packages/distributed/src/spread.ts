// Cuts a job into shards, and keeps the workers supplied. Shards go out a few at a time, so that
// each starts with the threshold of all that came back before it.
import { setTimeout as sleep } from 'node:timers/promises';
import { BackendError, InputError } from '@tswarp/core';
import type { RunOptions, RunReport } from '@tswarp/search';
import type { Job, Work } from '@tswarp/search/parts';
import { unpackOutcome } from './answers.js';
import { errorFor } from './failures.js';
import type { ShardQueue } from './shard-queue.js';
import {
  type Answer,
  decode,
  digestOf,
  encode,
  type Hardware,
  schemas,
  type Task,
} from './wire.js';

const SHARDS_WANTED = 128;
export const SHARD_SIZES = {
  search: { least: 2 ** 16, most: 2 ** 27 },
  matrix: { least: 64, most: 2 ** 20 },
};
const SHARDS_A_WORKER = 3;
const POLL_MILLISECONDS = { least: 2, most: 100 };

export interface Tally {
  shards: number;
  /** The shards that an earlier run had finished. */
  resumed: number;
  workers: Set<string>;
}

export interface Spreading extends Pick<RunOptions, 'signal' | 'onProgress'> {
  task: Task;
  hardware: Hardware;
  shardSize?: number;
  tally: Tally;
}

/** It must not depend on the workers at hand: a restarted client has to cut the same shards. */
function shardSizeOf(work: Work<Job>, wanted?: number): number {
  const { least, most } = SHARD_SIZES[work.job.kind === 'matrix' ? 'matrix' : 'search'];
  const fair = Math.max(least, 16 * (work.grain?.() ?? 1), Math.ceil(work.total / SHARDS_WANTED));
  return Math.min(most, wanted ?? fair);
}

export class Spread {
  readonly #queue: ShardQueue;
  readonly #work: Work<Job>;
  readonly #settings: Spreading;
  readonly #size: number;
  readonly #count: number;
  readonly #prefix: string;
  readonly #pending = new Set<number>();
  readonly #report: RunReport = { skipped: 0, backend: '', threads: 0, approximate: false };
  readonly #backends = new Set<string>();
  #sent = 0;
  #workerSeenAt = performance.now();

  constructor(queue: ShardQueue, work: Work<Job>, settings: Spreading) {
    this.#queue = queue;
    this.#work = work;
    this.#settings = settings;
    this.#size = shardSizeOf(work, settings.shardSize);
    this.#count = Math.ceil(work.total / this.#size);
    this.#prefix = digestOf([settings.task, settings.hardware, this.#size]).slice(0, 32);
  }

  async run(): Promise<RunReport> {
    const { signal } = this.#settings;
    signal?.throwIfAborted();
    let isResumable = false;
    const { promise: aborted, resolve: stop } = Promise.withResolvers<Event>();
    signal?.addEventListener('abort', stop);
    try {
      const supplying = this.#supply();
      // An answer may be long in coming; a brief wait lets a shard that is being added arrive.
      await Promise.race([supplying, aborted.then(() => sleep(2 * POLL_MILLISECONDS.most))]);
      signal?.throwIfAborted();
      return { ...this.#report, backend: [...this.#backends].sort().join('+') };
    } catch (error) {
      isResumable = error instanceof BackendError;
      throw error;
    } finally {
      signal?.removeEventListener('abort', stop);
      const sent = Array.from({ length: isResumable ? 0 : this.#sent }, (_, k) => k);
      const unwanted = new Set([...this.#pending, ...sent]);
      await this.#queue.remove([...unwanted].map((k) => this.#idOf(k)));
    }
  }

  async #supply(): Promise<void> {
    const { signal, onProgress } = this.#settings;
    let pause = POLL_MILLISECONDS.least;
    while (!signal?.aborted && (this.#sent < this.#count || this.#pending.size > 0)) {
      const room = SHARDS_A_WORKER * (await this.#countWorkers()) || 1;
      const fresh = new Set<number>();
      while (this.#sent < this.#count && this.#pending.size < room) {
        fresh.add(this.#sent);
        this.#pending.add(this.#sent++);
      }
      const shards = [...this.#pending];
      const answers = await Promise.all(shards.map((k) => this.#attend(k, fresh.has(k))));
      for (const [i, answer] of answers.entries())
        if (answer) await this.#accept(shards[i], answer);
      if (answers.some(Boolean) && !signal?.aborted) {
        this.#workerSeenAt = performance.now();
        onProgress?.(1 - (this.#count - this.#sent + this.#pending.size) / this.#count);
        pause = Math.max(POLL_MILLISECONDS.least, pause / 4);
      } else await sleep((pause = Math.min(1.5 * pause, POLL_MILLISECONDS.most)));
    }
  }

  async #countWorkers(): Promise<number> {
    const { patience, server } = this.#queue;
    const askedAt = performance.now();
    const count = await this.#queue.countWorkers();
    if (count === 0 && askedAt - this.#workerSeenAt > 1000 * patience) {
      throw new BackendError(
        `${server.name}: it has had no worker for ${patience} s; start one with tswarp worker`,
      );
    }
    // Time without a server does not count against its workers.
    const now = performance.now();
    this.#workerSeenAt = count > 0 || now - askedAt > 500 ? now : this.#workerSeenAt;
    return count;
  }

  /** Adds a shard that the server lacks, as after a restart, or fetches its answer. */
  async #attend(shard: number, isFresh: boolean): Promise<Answer | undefined> {
    const { task, hardware, tally, signal } = this.#settings;
    const id = this.#idOf(shard);
    const standing = await this.#queue.standing(id);
    if (standing.state === 'pending' || signal?.aborted) return undefined;
    if (standing.state === 'completed') {
      tally.resumed += Number(isFresh);
      return decode(schemas.answer, standing.answer, "a worker's answer");
    }
    if (standing.state === 'failed' && !isFresh) throw errorFor(standing.reason);
    const part = { ...this.#rangeOf(shard), threshold: this.#work.threshold?.() ?? Infinity };
    await this.#queue.add(id, () => encode({ task, hardware, part }));
    return undefined;
  }

  async #accept(shard: number, answer: Answer): Promise<void> {
    const { job } = this.#work;
    const range = this.#rangeOf(shard);
    if (job.kind === 'matrix' && answer.values.length !== range.to - range.from)
      throw new InputError("a worker's answer does not fit its shard");
    await this.#work.accept(unpackOutcome(job, range, answer));
    const { skipped, backend, threads, approximate } = answer.report;
    const report = this.#report;
    report.skipped += skipped;
    report.threads = Math.max(report.threads, threads);
    report.approximate ||= approximate;
    this.#backends.add(backend);
    this.#settings.tally.workers.add(answer.worker);
    this.#settings.tally.shards++;
    this.#pending.delete(shard);
  }

  #idOf(shard: number): string {
    return `${this.#prefix}-${shard}`;
  }

  #rangeOf(shard: number) {
    return { from: shard * this.#size, to: Math.min(this.#work.total, (shard + 1) * this.#size) };
  }
}
