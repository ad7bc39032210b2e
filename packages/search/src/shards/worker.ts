// The script of each thread. The build bundles it into a string.
import { js } from '@tswarp/js-backend';
import { wasm } from '@tswarp/wasm-backend';
import { files, serve, transfer } from '@tswarp/workers/serve';
import { type Job, openRunner, type OutcomeOf } from './job.js';
import { localStation } from './local-station.js';
import type { Shard, Station } from './runner.js';
import { readSpans, type Span } from './spans.js';

let station: Promise<Station<OutcomeOf<Job>>> | undefined;

const api = {
  async open(job: Job, backend: 'js' | 'wasm'): Promise<void> {
    const closing = station?.then((old) => old.close()).catch(() => {});
    station = Promise.resolve(closing)
      .then(() => openRunner(job, { js, wasm }[backend]))
      .then((runner) => localStation(runner, files));
    await station;
  },

  /** Hands the carrier of the samples back, for another shard. */
  async run({ shard, carrier }: { shard: Shard; carrier: ArrayBuffer }) {
    const timed = await (await station!).run(shard, async () => {});
    const arrays = Object.values(timed.outcome).filter((value) => value instanceof Float64Array);
    return transfer({ ...timed, carrier }, [carrier, ...arrays.map(({ buffer }) => buffer)]);
  },

  read({ spans, spare }: { spans: readonly Span[]; spare?: ArrayBuffer }) {
    const filled = readSpans(files!, spans, spare);
    return transfer(filled, [filled.carrier]);
  },
};

export type WorkerApi = typeof api;

serve(api);
