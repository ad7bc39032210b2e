// Who works on a job. It starts on the calling thread alone; threads, and then a GPU, join only
// once the work that is left would repay their start.
import type { Backend } from '@tswarp/core';
import { js } from '@tswarp/js-backend';
import { supportsWasm, wasm } from '@tswarp/wasm-backend';
import { coreCount } from '@tswarp/workers';
import type { RunOptions } from '../options.js';
import { type Job, openRunner, type OutcomeOf, screensInFloat32 } from './job.js';
import type { Runner } from './runner.js';
import { StartUp } from './start-up.js';
import { openThreadRunner, pool } from './thread-runner.js';

const THREADS = new StartUp({ cold: 150, warm: 4 });
const GPU = new StartUp({ cold: 3000, warm: 40 });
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
  role: 'caller' | 'thread' | 'gpu';
  backend: Backend;
  runner: Runner<OutcomeOf<J>>;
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
  readonly threads: number;
  private readonly job: J;
  private readonly employer: Employer<J>;
  private readonly working = new Set<Member<J>>();
  private readonly threadRunners: { close(): void }[] = [];
  private mayCall: { threads: boolean; gpu: boolean };
  private readonly began = performance.now();
  private batch = 0;
  private isDismissed = false;

  constructor(
    { job, mostThreads = Infinity }: { job: J; mostThreads?: number },
    { backend, threads = coreCount() }: RunOptions,
    employer: Employer<J>,
  ) {
    this.job = job;
    this.employer = employer;
    this.backend = backend ?? defaultBackend();
    // Workers hold these two backends; any other runs on the calling thread.
    this.threads =
      this.backend === wasm || this.backend === js ? Math.min(threads, mostThreads) : 1;
    this.mayCall = { threads: this.threads > 1, gpu: !backend && screensInFloat32(job) };
  }

  get hasThreads(): boolean {
    return this.threads > 1 && !this.mayCall.threads;
  }

  /** Settles when the calling thread leaves. Threads are called at once if the job `isLong`. */
  start(isLong: (batch: number) => boolean): Promise<void> {
    return this.workHere('caller', this.backend, (batch) => {
      this.batch = batch;
      if (isLong(batch)) this.callThreads();
    });
  }

  /** Helpers that cannot start, or fail, leave their shards to the others. */
  reinforce(millisecondsLeft: number): void {
    if (THREADS.isRepaidBy(millisecondsLeft, pool.idleCount > 0)) this.callThreads();
    const isWorthGpu = GPU.isRepaidBy(millisecondsLeft / this.threads, isGpuWarm);
    if (this.mayCall.gpu && isWorthGpu) this.callGpu().catch(() => {});
  }

  /** Slower members stand by for faster ones. */
  needs({ role }: Member<J>): boolean {
    const count = (wanted: string) =>
      [...this.working].filter((other) => other.role === wanted).length;
    if (role !== 'gpu' && count('gpu') > 0) return false;
    return role !== 'caller' || count('thread') < this.threads;
  }

  dismiss(): void {
    this.isDismissed = true;
    const elapsed = performance.now() - this.began;
    if (this.threads > 1) THREADS.record(elapsed, this.hasThreads);
    if (this.mayCall.gpu) GPU.record(elapsed, false);
    for (const runner of this.threadRunners) runner.close();
  }

  private async employ(member: Member<J>, shardsAtOnce = 1): Promise<void> {
    this.working.add(member);
    try {
      await Promise.all(Array.from({ length: shardsAtOnce }, () => this.employer.feed(member)));
    } finally {
      this.working.delete(member);
      this.employer.wake();
    }
  }

  private async workHere(
    role: 'caller' | 'gpu',
    backend: Backend,
    onOpen?: (batch: number) => void,
  ) {
    await this.employer.prepare(backend);
    const runner = await openRunner(this.job, backend);
    try {
      onOpen?.(runner.batch);
      await this.employ({ role, backend, runner });
    } finally {
      runner.close();
    }
  }

  private callThreads(): void {
    if (!this.mayCall.threads) return;
    this.mayCall.threads = false;
    const { job, backend, threads } = this;
    const call = async () => {
      const runner = await openThreadRunner(job, backend === js ? 'js' : 'wasm', this.batch);
      this.threadRunners.push(runner);
      if (this.isDismissed) runner.close();
      await runner.ready;
      // With a second shard waiting, a worker does not idle while the calling thread is busy.
      await this.employ({ role: 'thread', backend, runner }, 2);
    };
    for (let i = threads > MOST_THREADS_WITH_CALLER ? 0 : 1; i < threads; i++)
      call().catch(() => {});
  }

  private async callGpu(): Promise<void> {
    this.mayCall.gpu = false;
    const { webgpu } = await import('@tswarp/webgpu-backend');
    if ((await warmGpu()) && !this.isDismissed) await this.workHere('gpu', webgpu);
  }
}
