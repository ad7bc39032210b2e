import { InputError } from './errors.js';
import { checkIsSeries, type Recording, type Series, toRecording } from './series.js';

/** A series of one channel, or of several: by channel, or as a list of points. */
export type AnySeries = Series | { readonly channels: readonly Series[] } | readonly Series[];

function checkChannelLengths(channels: readonly { length: number }[], name: string): void {
  if (!Array.isArray(channels) || channels.length === 0)
    throw new InputError(`${name} has no channels`);
  if (channels.every(({ length }) => length === channels[0].length)) return;
  throw new InputError(`the channels of ${name} differ in length`);
}

/** Each channel as a series of its own; all have one length. */
export function channelsOf(series: AnySeries, name: string): readonly Series[] {
  if (typeof series === 'object' && series !== null && 'channels' in series) {
    if (Array.isArray(series.channels))
      for (const channel of series.channels) checkIsSeries(channel, name);
    checkChannelLengths(series.channels, name);
    return series.channels;
  }
  checkIsSeries(series as Series, name);
  const width = (series[0] as Series | null)?.length;
  if (typeof series[0] !== 'object' || !width) return [series as Series];
  const points = series as readonly ArrayLike<number>[];
  const odd = points.findIndex((point) => point?.length !== width);
  if (odd >= 0) throw new InputError(`point ${odd} of ${name} does not have ${width} channels`);
  return Array.from({ length: width }, (_, c) => points.map((point) => point[c]));
}

/** A series in memory, a recording, or several of either as channels. */
export type AnyStream =
  AnySeries | Recording | { readonly channels: readonly (Series | Recording)[] };

/** Each channel as a recording; all have one length. */
export function recordingsOf(stream: AnyStream, name: string): Recording[] {
  const isObject = typeof stream === 'object' && stream !== null;
  const parts =
    isObject && 'channels' in stream
      ? stream.channels
      : isObject && 'read' in stream
        ? [stream]
        : channelsOf(stream, name);
  if (!Array.isArray(parts)) throw new InputError(`the channels of ${name} must be a list`);
  const recordings = (parts as (Series | Recording)[]).map((part) => toRecording(part, name));
  checkChannelLengths(recordings, name);
  return recordings;
}
