// The script of each thread. The build bundles it into a string.
import { js } from '@tswarp/js-backend';
import { wasm } from '@tswarp/wasm-backend';
import { serve, transfer } from '@tswarp/workers/serve';
import { type Job, openRunner, type OutcomeOf } from './job.js';
import type { Runner, Shard } from './runner.js';

let runner: Runner<OutcomeOf<Job>> | undefined;
let turn: Promise<unknown> = Promise.resolve();

const api = {
  async open(job: Job, backend: 'js' | 'wasm'): Promise<void> {
    runner?.close();
    runner = undefined;
    runner = await openRunner(job, { js, wasm }[backend]);
  },

  /** Hands the samples back, so that their buffer can carry another shard. */
  async run({ shard, carrier }: { shard: Shard; carrier: ArrayBuffer }) {
    const running = turn.then(() => runner!.run(shard, async () => {}));
    turn = running.catch(() => {});
    const outcome = await running;
    const arrays = Object.values(outcome).filter((value) => value instanceof Float64Array);
    return transfer({ outcome, buffer: carrier }, [carrier, ...arrays.map(({ buffer }) => buffer)]);
  },
};

export type WorkerApi = typeof api;

serve(api);
