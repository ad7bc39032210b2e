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

  /** Hands the carrier of the samples back, if it was transferred. */
  async run({ shard, carrier }: { shard: Shard; carrier?: ArrayBuffer }) {
    const timed = await (await station!).run(shard, async () => {});
    const arrays = Object.values(timed.outcome).filter((value) => value instanceof Float64Array);
    const buffers = arrays.map(({ buffer }) => buffer);
    return transfer({ ...timed, carrier }, carrier ? [carrier, ...buffers] : buffers);
  },

  read: (spans: readonly Span[], shared: Float64Array[]) => readSpans(files!, spans, shared),
};

export type WorkerApi = typeof api;

serve(api);
