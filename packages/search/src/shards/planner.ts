// How much of a job each member takes at a time. Every choice here changes the time alone.
import { type Backlog, Pace, type Phase } from './backlog.js';
import type { Crew, Member } from './crew.js';
import type { Job } from './job.js';

/** A message to a worker should carry about this much work, in at most this many places. */
const MESSAGE = { milliseconds: 16, leastMilliseconds: 2, places: 2 ** 20 };
/** A GPU's shard must save this much, since its round trips take as long. */
const LEAST_GPU_MILLISECONDS = 10;

export class Planner<J extends Job> {
  private readonly backlog: Backlog;
  private readonly crew: Crew<J>;
  private readonly hasThreshold: boolean;
  private readonly gpu = new Pace();
  private readonly timed = new Set<Member<J>['role']>();

  constructor(backlog: Backlog, crew: Crew<J>, hasThreshold: boolean) {
    this.backlog = backlog;
    this.crew = crew;
    this.hasThreshold = hasThreshold;
  }

  /** On one thread or, until one has been timed, on the GPU. */
  get millisecondsLeft(): number {
    return this.backlog.millisecondsLeft || this.backlog.left * this.gpu.millisecondsPerPlace;
  }

  /** The places that the member should take now; 0 if it should wait. */
  shardSize(member: Member<J>, phase: Phase): number {
    const { crew, backlog } = this;
    const { batch } = member.station;
    if (member.role === 'gpu') return Math.min(batch, this.shareOfGpu(member));
    if (crew.threads === 1) return batch;

    const placesIn = (milliseconds: number) =>
      milliseconds / (phase.pace.millisecondsPerPlace || Infinity);
    const perMessage = Math.min(placesIn(MESSAGE.milliseconds), MESSAGE.places);
    const batches = member.role === 'caller' ? 1 : Math.max(1, Math.floor(perMessage / batch));
    // Beside a GPU, even one batch might outlast the rest of the job.
    const most = crew.hasGpu ? perMessage : batches * batch;
    const least = Math.max(batch / 64, Math.min(batch, placesIn(MESSAGE.leastMilliseconds)));
    // Shards shrink towards the end, so that all threads finish together.
    const size = Math.max(least, Math.min(most, backlog.left / (2 * crew.threads)));

    // A shard gains nothing from the matches of those under way, and is costly while the threshold
    // is poor. So those under way stay a fraction of those before them, and none waits in a queue.
    const taken = backlog.total - backlog.fresh.left;
    const early = Math.max(batch, taken) / (2 * crew.threads);
    if (!this.hasThreshold || phase !== backlog.fresh || early >= size) return Math.ceil(size);
    return member.held > 0 && !crew.isCallerNeeded ? 0 : Math.ceil(early);
  }

  time({ role }: Member<J>, phase: Phase, places: number, milliseconds: number): void {
    // The first shard also compiles.
    if (this.timed.has(role)) (role === 'gpu' ? this.gpu : phase.pace).add(places, milliseconds);
    this.timed.add(role);
  }

  /** What it would finish, after the shards that it holds, just as the threads finish the rest. */
  private shareOfGpu({ held }: Member<J>): number {
    const { left, millisecondsLeft } = this.backlog;
    const cpu = millisecondsLeft / left / this.crew.threads;
    if (!this.crew.hasWorkers || cpu === 0) return left;
    const gpu = this.gpu.millisecondsPerPlace;
    const share = (left * cpu - held * gpu) / (cpu + gpu);
    return share * cpu > LEAST_GPU_MILLISECONDS ? Math.ceil(share) : 0;
  }
}
