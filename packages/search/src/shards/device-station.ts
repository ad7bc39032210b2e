import type { Backend } from '@tswarp/core';
import { files } from '@tswarp/workers';
import type { Outcome, Shard, Station } from './runner.js';
import { readSpans } from './spans.js';
import { ThreadReader } from './thread-station.js';

/** One shard is read, one uploaded and one computed. */
export const STAGES = 3;

/** Keeps a device busy: while it computes a shard, the next ones are read and uploaded. */
export function deviceStation<Result extends Outcome>(
  station: Station<Result>,
  retain: Backend['retain'],
  mayUseThreads: boolean,
): Station<Result> {
  const bays = Array.from({ length: STAGES }, () => ({
    reader: mayUseThreads ? new ThreadReader() : undefined,
    carrier: undefined as ArrayBuffer | undefined,
  }));
  const free = [...bays];
  let uploads: Promise<unknown> = Promise.resolve();

  async function samplesOf({ samples, spans }: Shard, bay: (typeof bays)[number]) {
    if (!spans) return samples;
    // Reading here stands in for a thread that fails, and gives the error if the file is at fault.
    const filled =
      (await bay.reader?.read(spans, bay.carrier).catch(() => undefined)) ??
      readSpans(files!, spans, bay.carrier);
    bay.carrier = filled.carrier;
    return filled.samples;
  }

  /** One at a time, so that the first can be computed sooner. */
  function upload(samples: Float64Array): Promise<(() => void) | undefined> {
    const uploading = uploads.then(() => retain?.(samples));
    uploads = uploading.catch(() => {});
    return uploading;
  }

  return {
    batch: station.batch,
    capacity: STAGES,
    async run(shard, pause) {
      const bay = free.pop()!;
      const releases = [];
      try {
        const samples = await samplesOf(shard, bay);
        for (const channel of samples) releases.push(await upload(channel));
        await pause();
        return await station.run({ ...shard, samples, spans: undefined }, pause);
      } finally {
        for (const release of releases) release?.();
        free.push(bay);
      }
    },
    close() {
      station.close();
      for (const { reader } of bays) reader?.close();
    },
  };
}
