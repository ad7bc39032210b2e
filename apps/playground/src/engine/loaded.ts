import { InputError } from '@tswarp/core';
import type { Lane, Timing } from '@tswarp/plot';
import { readClock, toTrack } from '@tswarp/plot/parts';
import { prepare, type PreparedStream } from '@tswarp/search';
import type { Source } from './sources.js';

/** The page and the worker each hold a copy: a gigabyte in all. */
const MOST_SAMPLES = 2 ** 26;
const MOST_TOGETHER = 8;
const BLOCK = 2 ** 20;

export type ChannelChoice = number | 'all';

/** The chosen channels of a source, ready to be searched. */
export interface Loaded {
  source: Source;
  stream: PreparedStream;
  options: Timing & { names: string[]; title: string };
}

/** Also gives what the page needs to show them. */
export async function load(source: Source, choice: ChannelChoice, signal: AbortSignal) {
  const { name, channels, notes, suggestion } = source;
  const chosen = choice === 'all' ? channels : [channels[choice]];
  const { length, times, rate } = chosen[0];
  if (length * chosen.length > MOST_SAMPLES) {
    throw new InputError(
      `${name}: the playground holds ${MOST_SAMPLES} samples, not ${length * chosen.length}; the tswarp command has no such limit`,
    );
  }
  const copies = chosen.map(() => new Float64Array(length));
  for (const [c, channel] of chosen.entries()) {
    for (let start = 0; start < length; start += BLOCK) {
      copies[c].set(await channel.read(start, Math.min(length, start + BLOCK)), start);
      signal.throwIfAborted();
    }
  }
  const nameOf = (c: number) => channels[c].name || (channels.length > 1 ? `channel ${c}` : '');
  const names = chosen.map((channel) => nameOf(channels.indexOf(channel)));
  const clock = await readClock(length, [], { times, rate });
  signal.throwIfAborted();
  const lanes: Lane[] = copies.map((samples, c) => ({
    name: names[c],
    traces: [{ track: toTrack(samples), colour: 0 }],
  }));
  const canJoin =
    channels.length > 1 &&
    channels.length <= MOST_TOGETHER &&
    channels.every((each) => each.length === length);
  const loaded: Loaded = {
    source,
    stream: prepare({ channels: copies }),
    options: { names, times, rate, title: name },
  };
  const shown = {
    name,
    notes,
    suggestion,
    length,
    lanes,
    clock,
    choice,
    canJoin,
    names: channels.map((_, c) => nameOf(c)),
  };
  return { loaded, shown, buffers: copies.map(({ buffer }) => buffer) };
}

export type Shown = Awaited<ReturnType<typeof load>>['shown'];
