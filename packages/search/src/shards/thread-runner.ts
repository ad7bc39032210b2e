import { startThread, transfer, WorkerPool } from '@tswarp/workers';
import type { Job, OutcomeOf } from './job.js';
import type { Runner } from './runner.js';
import type { WorkerApi } from './worker.js';

export const pool = new WorkerPool<WorkerApi>(async () =>
  startThread((await import('./worker-source.js')).source),
);

/** A runner on a pooled worker. It accepts a second shard while it works on one. */
export async function openThreadRunner<J extends Job>(
  job: J,
  backend: 'js' | 'wasm',
  batch: number,
): Promise<Runner<OutcomeOf<J>> & { ready: Promise<void> }> {
  const worker = await pool.take();
  const spareBuffers: ArrayBuffer[] = [];
  return {
    batch,
    ready: worker.call((remote) => remote.open(job, backend)),
    close: () => pool.handBack(worker),
    async run(shard) {
      const length = shard.samples[0]?.length ?? 0;
      const bytes = 8 * length * shard.samples.length;
      const spare = spareBuffers.pop();
      const carrier = spare && spare.byteLength >= bytes ? spare : new ArrayBuffer(bytes);
      const samples = shard.samples.map(
        (_, c) => new Float64Array(carrier, 8 * length * c, length),
      );
      samples.forEach((copy, c) => copy.set(shard.samples[c]));
      const message = transfer({ shard: { ...shard, samples }, carrier }, [carrier]);
      const { outcome, buffer } = await worker.call((remote) => remote.run(message));
      spareBuffers.push(buffer);
      return outcome as OutcomeOf<J>;
    },
  };
}
