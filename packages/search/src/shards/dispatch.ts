import type { Backend } from '@tswarp/core';
import { nextTurn } from '@tswarp/workers';
import { checkRunOptions, type RunOptions } from '../options.js';
import { Backlog, type Phase } from './backlog.js';
import { Crew, type Employer, type Member } from './crew.js';
import type { Job, OutcomeOf } from './job.js';
import { Planner } from './planner.js';
import type { Load, Pause, Range } from './runner.js';

/** The calling thread lets other work through this often. */
const TURN_MILLISECONDS = 2;
/** A shard that has run this long says more about the pace than the finished ones do. */
const TELLING_MILLISECONDS = 50;

export interface Work<J extends Job> {
  job: J;
  /** The number of its places. */
  total: number;
  /** Where they begin, if not at 0. */
  first?: number;
  /** The fewest places that are worth a shard. */
  grain?(): number;
  mostThreads?: number;
  /** Called before a backend opens. */
  prepare?(backend: Backend): Promise<void> | undefined;
  load?(range: Range): Promise<Load>;
  threshold?(): number;
  /** Never called again before it has settled. */
  accept(outcome: OutcomeOf<J>): void | Promise<void>;
}

export interface RunReport {
  /** The windows that hold a gap; where matches have any length, the gaps. */
  skipped: number;
  /** The name of the backend that did the work. */
  backend: string;
  threads: number;
  /** True if float32 may have changed the answer, which only a named GPU backend allows. */
  approximate: boolean;
}

/** Has all of a job's places run, and gives each outcome to `accept`. */
export type Dispatch = (work: Work<Job>, options: RunOptions) => Promise<RunReport>;

const NO_LOAD: Load = { samples: [], offset: 0, history: 0 };

/** Hands a job's shards to its crew. A shard whose member fails goes back to the backlog. */
class Dispatcher<J extends Job> implements Employer<J> {
  private readonly work: Work<J>;
  private readonly options: RunOptions;
  private readonly crew: Crew<J>;
  private readonly backlog: Backlog;
  private readonly planner: Planner<J>;
  private readonly contributors = new Set<Member<J>>();
  private readonly sleepers: (() => void)[] = [];
  private readonly end = Promise.withResolvers<void>();
  private isOver = false;
  private skipped = 0;
  private isApproximate = false;
  private shownShare = 0;
  private lastTurn = performance.now();
  private accepting = Promise.resolve();

  constructor(work: Work<J>, options: RunOptions) {
    this.work = work;
    this.options = options;
    this.crew = new Crew(work, options, this);
    this.backlog = new Backlog(work.total, work.first);
    this.planner = new Planner(this.backlog, this.crew, work.threshold !== undefined);
  }

  async run(): Promise<RunReport> {
    const { signal, onProgress } = this.options;
    signal?.throwIfAborted();
    const abort = () => this.end.reject(signal!.reason);
    signal?.addEventListener('abort', abort);
    const caller = this.crew.start().catch(this.end.reject);
    try {
      await this.end.promise;
    } finally {
      signal?.removeEventListener('abort', abort);
      this.isOver = true;
      this.crew.dismiss();
      this.wake();
      await Promise.allSettled([caller, this.accepting]);
    }
    this.crew.remember();
    onProgress?.(1);
    const gpu = [...this.contributors].find(({ role }) => role === 'gpu');
    return {
      skipped: this.skipped,
      approximate: this.isApproximate,
      backend: (gpu ?? this.crew).backend.name,
      threads: Math.min(this.crew.mostThreads, this.contributors.size),
    };
  }

  prepare(backend: Backend): Promise<void> | undefined {
    return this.work.prepare?.(backend);
  }

  async feed(member: Member<J>): Promise<void> {
    while (!this.isOver) {
      const isNeeded = member.role !== 'caller' || this.crew.isCallerNeeded;
      const phase = isNeeded ? this.backlog.next : undefined;
      const size = phase && this.planner.shardSize(member, phase);
      if (size) await this.runShard(member, phase, Math.max(size, this.work.grain?.() ?? 2));
      else await new Promise<void>((resolve) => this.sleepers.push(resolve));
    }
  }

  wake(): void {
    for (const resolve of this.sleepers.splice(0)) resolve();
  }

  private async runShard(member: Member<J>, phase: Phase, size: number): Promise<void> {
    const { work, backlog } = this;
    const range = phase.take(size);
    const count = range.to - range.from;
    member.held += count;
    const load = await this.orEndJob(() => work.load?.(range) ?? NO_LOAD);
    const pause = this.pauseFor(phase, count, performance.now());
    const mayDefer = phase === backlog.fresh && phase.left > 0;
    const { outcome, milliseconds } = await member.station
      .run({ ...range, ...load, threshold: work.threshold?.() ?? Infinity, mayDefer }, pause)
      .catch((error: unknown) => {
        backlog.deferred.add(range);
        this.wake();
        throw error;
      });
    member.held -= count;
    this.contributors.add(member);
    this.accepting = this.accepting.then(() => (this.isOver ? undefined : work.accept(outcome)));
    await this.orEndJob(() => this.accepting);
    this.skipped += outcome.skipped;
    this.isApproximate ||= outcome.isApproximate;
    backlog.settle(range, outcome.deferred);
    this.planner.time(member, phase, count, milliseconds);
    if (backlog.done === backlog.total) this.end.resolve();
    else await pause();
    this.wake();
  }

  private pauseFor(phase: Phase, count: number, began: number): Pause {
    const { backlog } = this;
    return async (share = 0) => {
      if (this.isOver) throw new Error('the job has ended');
      const now = performance.now();
      if (now - this.lastTurn < TURN_MILLISECONDS) return;
      const isTelling = share > 0 && now - began > TELLING_MILLISECONDS;
      const atThisPace = isTelling ? ((now - began) / (share * count)) * phase.left : 0;
      this.crew.reinforce(Math.max(this.planner.millisecondsLeft, atThisPace));
      const done = Math.min(backlog.done + share * count, backlog.total - 1);
      this.shownShare = Math.max(this.shownShare, done / backlog.total);
      await this.orEndJob(() => this.options.onProgress?.(this.shownShare));
      await nextTurn();
      this.lastTurn = performance.now();
    };
  }

  /** A failure of the stream or of a callback is no member's fault, so no other retries it. */
  private async orEndJob<T>(action: () => T | Promise<T>): Promise<T> {
    try {
      return await action();
    } catch (error) {
      this.end.reject(error);
      throw error;
    }
  }
}

export function dispatch<J extends Job>(work: Work<J>, options: RunOptions): Promise<RunReport> {
  checkRunOptions(options);
  return options.dispatch?.(work, options) ?? new Dispatcher(work, options).run();
}
