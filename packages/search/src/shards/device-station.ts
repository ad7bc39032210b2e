import type { Backend } from '@tswarp/core';
import { files } from '@tswarp/workers';
import { channelsIn } from './carrier.js';
import type { Outcome, Shard, Station } from './runner.js';
import { readSpans } from './spans.js';
import { ThreadReader } from './thread-station.js';

/** One shard is read, one uploaded and one computed. */
const STAGES = 3;

/** Keeps a device busy: while it computes a shard, the next ones are read and uploaded. */
export function deviceStation<Result extends Outcome>(
  station: Station<Result>,
  retain: Backend['retain'],
  mayUseThreads: boolean,
): Station<Result> {
  const bays = Array.from({ length: STAGES }, () => ({
    reader: mayUseThreads ? new ThreadReader() : undefined,
    carrier: undefined as ArrayBufferLike | undefined,
  }));
  const free = [...bays];
  let uploads: Promise<unknown> = Promise.resolve();

  async function samplesOf({ samples, spans }: Shard, bay: (typeof bays)[number]) {
    if (!spans) return samples;
    const room = channelsIn(bay.carrier, spans.length, spans[0].count);
    bay.carrier = room.carrier;
    // Reading here stands in for a thread that fails, and gives the error if the file is at fault.
    const readHere = () => readSpans(files!, spans, room.samples);
    await (bay.reader?.read(spans, room.samples).catch(readHere) ?? readHere());
    return room.samples;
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
