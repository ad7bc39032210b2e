import { InputError } from '@tswarp/core';
import type { Channel } from './dataset.js';

/** Fills `into` with the samples from `start` on. */
export type Fill = (start: number, into: Float64Array) => void | Promise<void>;

/** The samples that one piece of a read may draw on, all channels counted. */
const PIECE = 1 << 19;

/** A channel that is read in pieces, so that the `width` channels around it are never held whole. */
export function createChannel(facts: Omit<Channel, 'read'>, fill: Fill, width = 1): Channel {
  const step = Math.ceil(PIECE / width);
  return {
    ...facts,
    async read(start, end) {
      const isWhole = Number.isInteger(start) && Number.isInteger(end);
      if (!isWhole || start < 0 || end < start || end > facts.length) {
        throw new InputError(`${start}:${end} is not a range of the ${facts.length} samples`);
      }
      const samples = new Float64Array(end - start);
      for (let done = 0; done < samples.length; done += step) {
        await fill(start + done, samples.subarray(done, done + step));
      }
      return samples;
    },
  };
}

export const channelOfSamples = (name: string, samples: Float64Array) =>
  createChannel({ name, length: samples.length }, (start, into) =>
    into.set(samples.subarray(start, start + into.length)),
  );

/** A float32 file holds the nearest value that it can. */
export const isMissing = (value: number, missing: number) =>
  value === missing || value === Math.fround(missing);

/** The same channel, with `change` applied to each sample. */
export const mapChannel = (channel: Channel, change: (value: number) => number): Channel => ({
  ...channel,
  read: async (start, end) => (await channel.read(start, end)).map(change),
});

export const withGapsAt = (channel: Channel, missing: number) =>
  mapChannel(channel, (value) => (isMissing(value, missing) ? NaN : value));
