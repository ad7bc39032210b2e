import { type Remote, wrap } from 'comlink';
import type { Thread } from './thread.js';

const IDLE_MILLISECONDS = 10_000;

/** One worker, which a caller has to itself until it hands it back. */
export class PooledWorker<Api> {
  private readonly thread: Thread;
  private readonly remote: Remote<Api>;
  private readonly waiting = new Map<(error: Error) => void, { isBrief: boolean }>();
  private death?: Error;

  constructor(thread: Thread) {
    this.thread = thread;
    this.remote = wrap<Api>(thread.endpoint);
    thread.onDeath((cause) =>
      this.terminate(new Error(`a worker died: ${cause.message}`, { cause })),
    );
  }

  get isReusable(): boolean {
    return !this.death && [...this.waiting.values()].every(({ isBrief }) => isBrief);
  }

  /** Rejects, rather than hangs, if the worker dies. Its next user can wait for a call that `isBrief`. */
  call<T>(request: (remote: Remote<Api>) => Promise<T>, { isBrief = false } = {}): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.death) return reject(this.death);
      const reply = request(this.remote);
      this.waiting.set(reject, { isBrief });
      reply.finally(() => this.waiting.delete(reject)).then(resolve, reject);
    });
  }

  setIdle(isIdle: boolean): void {
    this.thread.setIdle(isIdle);
  }

  terminate(reason = new Error('the worker was stopped')): void {
    if (this.death) return;
    this.death = reason;
    this.thread.terminate();
    for (const reject of this.waiting.keys()) reject(reason);
  }
}

/** Starts workers as they are needed, and keeps them warm for a while. */
export class WorkerPool<Api> {
  private readonly start: () => Thread | Promise<Thread>;
  private readonly idle = new Map<PooledWorker<Api>, ReturnType<typeof setTimeout>>();

  constructor(start: () => Thread | Promise<Thread>) {
    this.start = start;
  }

  get idleCount(): number {
    return this.idle.size;
  }

  async take(): Promise<PooledWorker<Api>> {
    for (const [worker, timer] of this.idle) {
      clearTimeout(timer);
      this.idle.delete(worker);
      if (!worker.isReusable) continue;
      worker.setIdle(false);
      return worker;
    }
    return new PooledWorker(await this.start());
  }

  /** A worker that is still busy is stopped. */
  handBack(worker: PooledWorker<Api>): void {
    if (!worker.isReusable) return worker.terminate();
    worker.setIdle(true);
    const timer = setTimeout(() => {
      this.idle.delete(worker);
      worker.terminate();
    }, IDLE_MILLISECONDS);
    (timer as { unref?: () => void }).unref?.();
    this.idle.set(worker, timer);
  }
}
