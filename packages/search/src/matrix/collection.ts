import {
  type AnySeries,
  channelsOf,
  describe,
  InputError,
  type Series,
  type Space,
} from '@tswarp/core';
import { admitSeries } from '@tswarp/measures/engine';

export type Collection = readonly AnySeries[];

/** Trailing NaN, in every channel, pads a shorter series. */
function unpadded(channels: readonly Series[]): readonly Series[] {
  let { length } = channels[0];
  while (length > 1 && channels.every((values) => Number.isNaN(values[length - 1]))) length--;
  return length === channels[0].length
    ? channels
    : channels.map((values) => (values as number[]).slice(0, length));
}

export function checkIsCollection(collection: Collection, name: string): void {
  if (!Array.isArray(collection))
    throw new InputError(`${name} must be an array of series, not ${describe(collection)}`);
  if (collection.length === 0) throw new InputError(`${name} is empty`);
}

/** The channels of each series, without padding. They are still the caller's. */
export function collectionChannels(
  collection: Collection,
  name: string,
  channelCount?: number,
): (readonly Series[])[] {
  checkIsCollection(collection, name);
  return collection.map((series, k) => {
    const channels = unpadded(channelsOf(series, `series ${k} of ${name}`));
    if (channels.length === (channelCount ??= channels.length)) return channels;
    throw new InputError(
      `series ${k} of ${name} has ${channels.length} channels, not ${channelCount}`,
    );
  });
}

/** Series end to end, by rising length, as `uploadSeries` takes them. Plain data. */
export interface Packed {
  channels: Float64Array[];
  starts: Uint32Array;
  /** Where each was in the caller's list. */
  order: Uint32Array;
}

export const packedLength = ({ starts }: Packed, k: number): number =>
  starts[k + 1] - starts[k] - 1;

export const packedSeries = ({ channels, starts }: Packed, k: number): Float64Array[] =>
  channels.map((values) => values.subarray(starts[k], starts[k + 1] - 1));

export function pack(
  all: readonly (readonly Series[])[],
  name: string,
  space: Space | undefined,
  normalize: (channels: Float64Array[]) => unknown,
  { first = 0, allocate = (length: number): Float64Array => new Float64Array(length) } = {},
): Packed {
  const order = Uint32Array.from(all.keys()).sort(
    (p, q) => all[p][0].length - all[q][0].length || p - q,
  );
  const starts = new Uint32Array(all.length + 1);
  order.forEach((index, k) => (starts[k + 1] = starts[k] + all[index][0].length + 1));
  const channels = all[0].map(() => allocate(starts[all.length]));
  order.forEach((index, k) => {
    const into = packedSeries({ channels, starts, order }, k);
    normalize(admitSeries(all[index], space, `series ${first + index} of ${name}`, into));
  });
  return { channels, starts, order };
}
