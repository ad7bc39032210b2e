import type { Backend, Recording } from '@tswarp/core';
import { nextTurn } from '@tswarp/workers';
import type { RunOptions } from '../options.js';
import { Backlog, type Phase } from './backlog.js';
import * as crew from './crew.js';
import { type Job, openRunner, type OutcomeOf, screensInFloat32 } from './job.js';
import type { Runner } from './runner.js';
import { openThreadRunner } from './thread-runner.js';

/** The calling thread lets other work through this often. */
const TURN_MILLISECONDS = 4;
/** A message to a worker should carry this much work, in at most this many windows. */
const MESSAGE = { milliseconds: 6, windows: 2 ** 20 };
/** With more threads than this, feeding them is a job of its own. */
const MOST_THREADS_WITH_CALLER = 4;

export interface Work<J extends Job> {
  job: J;
  stream: Recording & { retainOn?(backend: Backend): Promise<void> };
  threshold(): number;
  accept(outcome: OutcomeOf<J>): void | Promise<void>;
}

export interface RunReport {
  /** The windows that hold a gap. */
  skipped: number;
  /** The name of the backend that did the work. */
  backend: string;
  threads: number;
}

type Role = 'caller' | 'thread' | 'gpu';

/** Hands a job's shards to its runners. A shard whose thread or GPU fails is run again by the rest. */
class Dispatcher<J extends Job> {
  private readonly work: Work<J>;
  private readonly options: RunOptions;
  private readonly backend: Backend;
  private readonly threads: number;
  private readonly windowCount: number;
  private readonly backlog: Backlog;
  private readonly ending = { resolve: () => {}, reject: (_: unknown) => {} };
  private readonly working = {
    caller: new Set<object>(),
    thread: new Set<object>(),
    gpu: new Set<object>(),
  };
  private readonly threadRunners: { close(): void }[] = [];
  private readonly contributors = new Set<object>();
  private readonly report: RunReport;
  private sleepers: (() => void)[] = [];
  private hasCalledGpu: boolean;
  private hasCalledThreads: boolean;
  private isOver = false;
  private doneWindows = 0;
  private shownWindows = 0;
  private lastTurn = performance.now();
  private accepting: Promise<void> | void = undefined;

  constructor(work: Work<J>, options: RunOptions) {
    const { streamLength, query } = work.job.request;
    this.work = work;
    this.options = options;
    this.backend = options.backend ?? crew.defaultBackend();
    this.threads = crew.threadCount(this.backend, options);
    this.windowCount = streamLength - query.length + 1;
    this.backlog = new Backlog(this.windowCount);
    this.report = { skipped: 0, backend: this.backend.name, threads: 1 };
    this.hasCalledThreads = this.threads === 1;
    this.hasCalledGpu = options.backend !== undefined || !screensInFloat32(work.job);
  }

  async run(): Promise<RunReport> {
    const { signal, onProgress } = this.options;
    signal?.throwIfAborted();
    const ended = new Promise<void>((resolve, reject) =>
      Object.assign(this.ending, { resolve, reject }),
    );
    const abort = () => this.ending.reject(signal!.reason);
    signal?.addEventListener('abort', abort);
    this.runHere(this.backend, 'caller').catch(this.ending.reject);
    try {
      await ended;
    } finally {
      signal?.removeEventListener('abort', abort);
      this.isOver = true;
      for (const runner of this.threadRunners) runner.close();
      this.wake();
    }
    onProgress?.(1);
    return { ...this.report, threads: Math.max(1, Math.min(this.threads, this.contributors.size)) };
  }

  private async runHere(backend: Backend, role: Role): Promise<void> {
    await this.work.stream.retainOn?.(backend);
    const runner = await openRunner(this.work.job, backend);
    try {
      // A caller who names a thread count expects a long job.
      if (this.options.threads && this.windowCount > runner.batch) this.callThreads(runner.batch);
      await this.feed(runner, role, backend.name);
    } finally {
      runner.close();
    }
  }

  private callThreads(batch: number): void {
    if (this.hasCalledThreads) return;
    this.hasCalledThreads = true;
    const count = this.threads - Number(this.threads <= MOST_THREADS_WITH_CALLER);
    const start = async () => {
      const runner = await openThreadRunner(
        this.work.job,
        crew.threadBackend(this.backend)!,
        batch,
      );
      this.threadRunners.push(runner);
      if (this.isOver) runner.close();
      await runner.ready;
      // Two at a time, so that a worker need not wait for the calling thread.
      await Promise.all([0, 1].map(() => this.feed(runner, 'thread', this.backend.name)));
    };
    for (let i = 0; i < count; i++) start().catch(() => {});
  }

  private callReinforcements(batch: number, millisecondsLeft: number): void {
    if (crew.areThreadsWorthIt(millisecondsLeft)) this.callThreads(batch);
    if (this.hasCalledGpu || !crew.isGpuWorthIt(millisecondsLeft / this.threads)) return;
    this.hasCalledGpu = true;
    crew
      .findGpu()
      .then((gpu) => (gpu && !this.isOver ? this.runHere(gpu, 'gpu') : undefined))
      .catch(() => {});
  }

  /** Slower runners stand by for faster ones, and take over again if those fail. */
  private isNeeded(role: Role): boolean {
    if (role !== 'gpu' && this.working.gpu.size > 0) return false;
    return role !== 'caller' || this.working.thread.size < this.threads;
  }

  private shardSize(batch: number, role: Role, phase: Phase): number {
    if (role === 'gpu' || !this.hasCalledThreads || this.threads === 1) return batch;
    const perMessage = MESSAGE.milliseconds / (phase.millisecondsPerWindow || Infinity);
    const most = batch * Math.max(1, Math.floor(Math.min(perMessage, MESSAGE.windows) / batch));
    // Shards shrink towards the end, so that all threads finish together.
    const { fresh, deferred } = this.backlog;
    const fairShare = Math.max(
      (fresh.left + deferred.left) / (4 * this.threads),
      batch / 16,
      this.work.job.request.query.length,
    );
    return Math.ceil(Math.min(most, fairShare));
  }

  private async feed(runner: Runner<OutcomeOf<J>>, role: Role, name: string): Promise<void> {
    this.working[role].add(runner);
    try {
      while (!this.isOver) {
        const phase = this.isNeeded(role) ? this.backlog.next : undefined;
        if (phase) await this.runShard(runner, role, phase, name);
        else await new Promise<void>((resolve) => this.sleepers.push(resolve));
      }
    } finally {
      this.working[role].delete(runner);
      this.wake();
    }
  }

  private async runShard(runner: Runner<OutcomeOf<J>>, role: Role, phase: Phase, name: string) {
    const { work, backlog } = this;
    const range = phase.take(this.shardSize(runner.batch, role, phase));
    const count = range.to - range.from;
    // The stream and the caller's callbacks are not a runner's fault, and end the job.
    const fatal = (error: unknown) => {
      this.ending.reject(error);
      throw error;
    };
    const samples = await this.read(range.from, range.to + work.job.request.query.length - 1).catch(
      fatal,
    );
    const began = performance.now();
    const pause = async (share = 0) => {
      if (this.isOver) throw new Error('the job has ended');
      const now = performance.now();
      if (now - this.lastTurn < TURN_MILLISECONDS) return;
      const perWindow = share > 0 && now - began > 50 ? (now - began) / (share * count) : 0;
      this.callReinforcements(
        runner.batch,
        Math.max(backlog.millisecondsLeft, perWindow * phase.left),
      );
      await this.takeTurn(share * count).catch(fatal);
    };
    const mayDefer = phase === backlog.fresh && phase.left > 0;
    const outcome = await runner
      .run({ ...range, samples, threshold: work.threshold(), mayDefer }, pause)
      .catch((error: unknown) => {
        backlog.deferred.add(range);
        throw error;
      });
    if (this.isOver) return;
    if (role === 'gpu') this.report.backend = name;
    else {
      this.contributors.add(runner);
      // A thread's shard first waits for the one before it.
      if (range.from > 0 || phase !== backlog.fresh)
        phase.time(count, (performance.now() - began) / (role === 'thread' ? 2 : 1));
    }
    this.accepting = Promise.resolve(this.accepting).then(() => work.accept(outcome));
    await this.accepting.catch(fatal);
    this.report.skipped += outcome.skipped;
    this.doneWindows += count;
    for (const deferred of outcome.deferred) {
      backlog.deferred.add(deferred);
      this.doneWindows -= deferred.to - deferred.from;
    }
    if (this.doneWindows === this.windowCount) this.ending.resolve();
    else await pause();
    this.wake();
  }

  private async read(start: number, end: number): Promise<Float64Array> {
    return this.work.stream.read(start, end);
  }

  private async takeTurn(windowsUnderWay: number): Promise<void> {
    this.shownWindows = Math.max(
      this.shownWindows,
      Math.min(this.doneWindows + windowsUnderWay, this.windowCount - 1),
    );
    this.options.onProgress?.(this.shownWindows / this.windowCount);
    await nextTurn();
    this.lastTurn = performance.now();
  }

  private wake(): void {
    for (const resolve of this.sleepers.splice(0)) resolve();
  }
}

export function dispatch<J extends Job>(work: Work<J>, options: RunOptions): Promise<RunReport> {
  crew.checkRunOptions(options);
  return new Dispatcher(work, options).run();
}
