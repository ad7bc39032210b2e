// Shards run in a process of their own: the worker stays free to renew its lock, can stop one at
// once, and outlives a crash. A thread would not do, since Dawn aborts in one.
import { type ChildProcess, fork } from 'node:child_process';
import { BackendError } from '@tswarp/core';
import type { RunnerSettings } from './shard-runner.js';

export type Request = { settings: RunnerSettings } | { order: unknown };
export type Reply = { text: string } | { reason: string };

export class ComputeProcess {
  readonly #settings: RunnerSettings;
  #child?: ChildProcess;
  #waiting?: { resolve(reply: Reply): void; reject(error: Error): void };

  constructor(settings: RunnerSettings) {
    this.#settings = settings;
  }

  /** Gives the name of its backend. */
  async start(): Promise<string> {
    const script = new URL('./compute.js', import.meta.url);
    const child = (this.#child = fork(script, { execArgv: [], serialization: 'advanced' }));
    const lose = (cause: string) => child === this.#child && this.stop(cause);
    child.on('message', (reply: Reply) => child === this.#child && this.#waiting?.resolve(reply));
    child.on('error', (error) => lose(error.message));
    child.on('exit', (code, signal) => lose(`the computing process ended (${signal ?? code})`));
    const reply = await this.#ask({ settings: this.#settings });
    if ('text' in reply) return reply.text;
    this.stop();
    throw new BackendError(reply.reason);
  }

  /** One at a time. */
  async run(order: unknown): Promise<Reply> {
    if (!this.#child) await this.start();
    return this.#ask({ order });
  }

  /** The next `run` starts another. */
  stop(cause = 'it was stopped'): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
    this.#waiting?.reject(new BackendError(cause));
  }

  #ask(request: Request): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#child!.send(request);
    });
  }
}
