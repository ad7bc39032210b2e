import { type PooledWorker, startThread, transfer, WorkerPool } from '@tswarp/workers';
import { channelsIn } from './carrier.js';
import type { Job, OutcomeOf } from './job.js';
import type { Shard, Station, Timed } from './runner.js';
import type { Span } from './spans.js';
import type { WorkerApi } from './worker.js';

export const pool = new WorkerPool<WorkerApi>(async () =>
  startThread((await import('./worker-source.js')).source),
);

/** They serve a worker's next job too. */
const carriers = new WeakMap<PooledWorker<WorkerApi>, ArrayBuffer[]>();

async function runOn(worker: PooledWorker<WorkerApi>, shard: Shard): Promise<Timed<unknown>> {
  const spares = carriers.get(worker) ?? [];
  carriers.set(worker, spares);
  const length = shard.samples[0]?.length ?? 0;
  const { samples, carrier } = channelsIn(spares.pop(), shard.samples.length, length);
  samples.forEach((copy, c) => copy.set(shard.samples[c]));
  const message = transfer({ shard: { ...shard, samples }, carrier }, [carrier]);
  const reply = await worker.call((remote) => remote.run(message));
  spares.push(reply.carrier);
  return reply;
}

/** Runs shards on a pooled worker, which need not be `ready` for them. */
export async function threadStation<J extends Job>(
  job: J,
  backend: 'js' | 'wasm',
  batch: number,
): Promise<Station<OutcomeOf<J>> & { ready: Promise<void> }> {
  const worker = await pool.take();
  return {
    batch,
    // With a second shard waiting, a worker does not idle while the calling thread is busy.
    capacity: 2,
    ready: worker.call((remote) => remote.open(job, backend), { isBrief: true }),
    close: () => pool.handBack(worker),
    run: (shard) => runOn(worker, shard) as Promise<Timed<OutcomeOf<J>>>,
  };
}

/** Has a pooled worker read for the calling thread. */
export class ThreadReader {
  private worker?: Promise<PooledWorker<WorkerApi>>;

  async read(spans: readonly Span[], spare?: ArrayBuffer) {
    const worker = await (this.worker ??= pool.take());
    const message = transfer({ spans, spare }, spare ? [spare] : []);
    return worker.call((remote) => remote.read(message));
  }

  close(): void {
    this.worker?.then((worker) => pool.handBack(worker)).catch(() => {});
  }
}
