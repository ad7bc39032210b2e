// Who works on a job. Like jobs before it tell who should start; threads, and then a GPU, also join
// once the work that is left would repay their start.
import type { Backend } from '@tswarp/core';
import { js } from '@tswarp/js-backend';
import { supportsWasm, wasm } from '@tswarp/wasm-backend';
import { coreCount, files } from '@tswarp/workers';
import type { RunOptions } from '../options.js';
import { deviceStation, STAGES } from './device-station.js';
import { type History, historyOfLikeJobs, type Start } from './history.js';
import { type Job, openRunner, type OutcomeOf, screensInFloat32, tilesItsSamples } from './job.js';
import { localStation } from './local-station.js';
import type { Station } from './runner.js';
import { StartUp } from './start-up.js';
import { pool, threadStation } from './thread-station.js';

const THREADS = new StartUp({ cold: 150, warm: 4 });
const GPU = new StartUp({ cold: 1500, warm: 4 });
/** Threads and a GPU wait for each other's last shards, so only a job this long has both. */
const MIXED_MILLISECONDS = 200;
/** A job begins several times slower than it goes on, which must not start a GPU in vain. */
const SETTLING_MILLISECONDS = 500;
/** A job of more batches repays the start of threads, however well it prunes. */
const SURELY_LONG = 64;
/** With more threads than this, feeding them is a job of its own. */
const MOST_THREADS_WITH_CALLER = 4;

let isGpuWarm = false;

export const defaultBackend = (): Backend => (supportsWasm() ? wasm : js);

/** Looks for a hardware GPU now, so that shorter jobs than the first would be worth its while. */
export async function warmGpu(): Promise<boolean> {
  const { hasHardwareGpu } = await import('@tswarp/webgpu-backend');
  return (isGpuWarm = await hasHardwareGpu());
}

export interface Member<J extends Job> {
  /** A GPU that was named is the `caller`. */
  role: 'caller' | 'thread' | 'gpu';
  backend: Backend;
  station: Station<OutcomeOf<J>>;
  /** The places of the shards that it has not finished. */
  held: number;
}

export interface Employer<J extends Job> {
  /** Gives the member shards until the job ends, or rejects when the member fails. */
  feed(member: Member<J>): Promise<void>;
  /** Called before a backend opens. */
  prepare(backend: Backend): Promise<void> | undefined;
  /** Called when a member has left, since one that stood by may be needed again. */
  wake(): void;
}

export class Crew<J extends Job> {
  readonly backend: Backend;
  readonly mostThreads: number;
  /** As many as have been called. */
  threads = 1;
  private readonly job: J;
  private readonly total: number;
  private readonly options: RunOptions;
  private readonly employer: Employer<J>;
  private readonly history?: History;
  private readonly threadStations: { close(): void }[] = [];
  /** Those at work, and warm ones that are about to be. */
  private readonly onDuty = { caller: 0, thread: 0, gpu: 0 };
  private readonly began = performance.now();
  private opening: Start = 'alone';
  private mayCallGpu: boolean;
  private batch = 0;
  private isDismissed = false;

  constructor(
    { job, total, mostThreads = Infinity }: { job: J; total: number; mostThreads?: number },
    options: RunOptions,
    employer: Employer<J>,
  ) {
    const { backend, threads = coreCount() } = options;
    this.job = job;
    this.total = total;
    this.options = options;
    this.employer = employer;
    this.backend = backend ?? defaultBackend();
    // Workers hold these two backends; any other runs on the calling thread.
    this.mostThreads =
      this.backend === wasm || this.backend === js ? Math.min(threads, mostThreads) : 1;
    this.mayCallGpu = !backend && screensInFloat32(job);
    this.history = historyOfLikeJobs(job, total, [backend?.name, options.threads]);
  }

  get hasGpu(): boolean {
    return this.onDuty.gpu > 0;
  }

  get hasWorkers(): boolean {
    return this.onDuty.thread > 0;
  }

  /** The calling thread stands by while it has many threads or a GPU to feed. */
  get isCallerNeeded(): boolean {
    return !this.hasGpu && this.onDuty.thread <= MOST_THREADS_WITH_CALLER;
  }

  /** Settles when the calling thread leaves. */
  start(): Promise<void> {
    return this.employ('caller', false, async () => {
      const opened = await this.openHere(this.backend);
      this.batch = opened.station.batch;
      this.opening = this.chooseStart();
      if (this.opening === 'threads') this.callThreads();
      if (this.opening === 'gpu') this.callGpu();
      // Many short jobs repay a start too, for the sake of those to come.
      const expected = this.history?.expected ?? 0;
      if (pool.idleCount === 0 && THREADS.isRepaidBy(expected, false)) this.callThreads();
      if (!isGpuWarm && GPU.isRepaidBy(expected, false)) this.callGpu();
      return opened;
    });
  }

  /** Helpers that cannot start, or fail, leave their shards to the others. */
  reinforce(millisecondsLeft: number): void {
    const least = this.hasGpu ? MIXED_MILLISECONDS : (this.history?.timeOf('threads') ?? 0);
    if (millisecondsLeft > least && THREADS.isRepaidBy(millisecondsLeft, pool.idleCount > 0))
      this.callThreads();
    const onThreads = millisecondsLeft / this.mostThreads;
    const isSettled = isGpuWarm || performance.now() - this.began > SETTLING_MILLISECONDS;
    if (isSettled && onThreads > MIXED_MILLISECONDS && GPU.isRepaidBy(onThreads, isGpuWarm))
      this.callGpu();
  }

  dismiss(): void {
    this.isDismissed = true;
    const elapsed = performance.now() - this.began;
    if (this.mostThreads > 1) THREADS.record(elapsed, this.threads > 1);
    if (this.mayCallGpu) GPU.record(elapsed, false);
    for (const station of this.threadStations) station.close();
  }

  /** For a job that has succeeded. */
  remember(): void {
    this.history?.record(this.opening, performance.now() - this.began);
  }

  private chooseStart(): Start {
    const isLong = this.total > this.batch;
    // A caller who names a thread count expects a long job.
    const isAsked = isLong && this.options.threads !== undefined;
    const needsThreads = this.mostThreads > 1 && (isAsked || this.total > SURELY_LONG * this.batch);
    const starts: Start[] = needsThreads ? [] : ['alone'];
    if (needsThreads || (this.mostThreads > 1 && pool.idleCount > 0))
      starts[isLong ? 'unshift' : 'push']('threads');
    if (this.mayCallGpu && isGpuWarm) starts.push('gpu');
    return this.history?.choose(starts) ?? (needsThreads ? 'threads' : 'alone');
  }

  /** A helper that is warm counts as on duty at once; a cold one, when it is ready. */
  private async employ(
    role: Member<J>['role'],
    isWarm: boolean,
    open: () => Promise<Pick<Member<J>, 'backend' | 'station'> | undefined>,
  ): Promise<void> {
    let isOnDuty = isWarm;
    this.onDuty[role] += Number(isWarm);
    let opened;
    try {
      if (!(opened = await open())) return;
      this.onDuty[role] += Number(!isOnDuty);
      isOnDuty = true;
      const member = { ...opened, role, held: 0 };
      const { capacity } = member.station;
      await Promise.all(Array.from({ length: capacity }, () => this.employer.feed(member)));
    } finally {
      // A thread is stopped when the job ends, even in the middle of a shard.
      if (role !== 'thread') opened?.station.close();
      this.onDuty[role] -= Number(isOnDuty);
      this.employer.wake();
    }
  }

  private async openHere(backend: Backend) {
    await this.employer.prepare(backend);
    const station = localStation(await openRunner(this.job, backend), files);
    // Fewer shards would not repay filling the stages.
    if (!backend.retain || this.total <= STAGES * station.batch) return { backend, station };
    const retain = tilesItsSamples(this.job) ? backend.retain.bind(backend) : undefined;
    const mayUseThreads = (this.options.threads ?? coreCount()) > 1;
    return { backend, station: deviceStation(station, retain, mayUseThreads) };
  }

  private callThreads(): void {
    if (this.threads === this.mostThreads) return;
    const threads = (this.threads = this.mostThreads);
    for (let i = threads > MOST_THREADS_WITH_CALLER ? 0 : 1; i < threads; i++) {
      const isWarm = pool.idleCount > 0;
      this.employ('thread', isWarm, () => this.openThread(isWarm)).catch(() => {});
    }
  }

  private async openThread(isWarm: boolean) {
    const { job, backend } = this;
    const station = await threadStation(job, backend === js ? 'js' : 'wasm', this.batch);
    this.threadStations.push(station);
    if (this.isDismissed) station.close();
    // A shard would wait for a cold worker while others could run it.
    if (isWarm) station.ready.catch(() => {});
    else await station.ready;
    return { backend, station };
  }

  private callGpu(): void {
    if (!this.mayCallGpu) return;
    this.mayCallGpu = false;
    const open = async () => {
      const { webgpu } = await import('@tswarp/webgpu-backend');
      return (await warmGpu()) && !this.isDismissed ? this.openHere(webgpu) : undefined;
    };
    this.employ('gpu', isGpuWarm, open).catch(() => {});
  }
}
