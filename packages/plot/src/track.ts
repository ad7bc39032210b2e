import type { Recording } from '@tswarp/core';
import type { Layer, Range, Track } from './picture.js';

const BLOCK = 2 ** 18;
/** Each layer is this much coarser than the one before, until it has few enough buckets. */
const PYRAMID = { factor: 16, top: 4096 };

export function exactLayer(samples: Float64Array, start = 0): Layer {
  return { start, step: 1, low: samples, high: samples };
}

function emptyLayer(length: number, step: number): Layer {
  const low = new Float64Array(Math.ceil(length / step)).fill(NaN);
  return { start: 0, step, low, high: low.slice() };
}

/** Widens the buckets of `into` to enclose `part`, whose step divides theirs. */
function absorb(into: Layer, { start, step, low, high }: Layer): void {
  for (let i = 0; i < low.length;) {
    const bucket = Math.floor((start + i * step) / into.step);
    const end = Math.min(low.length, ((bucket + 1) * into.step - start) / step);
    let least = into.low[bucket];
    let most = into.high[bucket];
    for (; i < end; i++) {
      if (!Number.isFinite(low[i])) continue;
      if (!(least <= low[i])) least = low[i];
      if (!(most >= high[i])) most = high[i];
    }
    into.low[bucket] = least;
    into.high[bucket] = most;
  }
}

export function pyramid(finest: Layer, length = finest.low.length): Track {
  const layers = [finest];
  for (let last = finest; last.low.length > PYRAMID.top;) {
    const next = emptyLayer(length, last.step * PYRAMID.factor);
    absorb(next, last);
    layers.push((last = next));
  }
  return { length, layers, details: [] };
}

/** A track that keeps every sample, without copying them. */
export const toTrack = (samples: Float64Array): Track => pyramid(exactLayer(samples));

/** The first ranges that fit in `room` samples, in order, with those that touch joined. */
function affordable(ranges: readonly Range[], room: number): Range[] {
  const chosen = ranges.filter(
    ({ start, end }) => end - start <= room && (room -= end - start) >= 0,
  );
  const joined: Range[] = [];
  for (const { start, end } of chosen.sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}

/** Reads a recording once, a block at a time, into about `room` numbers. */
export async function readTrack(
  recording: Recording,
  room: number,
  { exact = [], signal }: { exact?: readonly Range[]; signal?: AbortSignal } = {},
): Promise<Track> {
  const { length } = recording;
  const copy = async (start: number, end: number) =>
    exactLayer((await recording.read(start, end)).slice(), start);
  signal?.throwIfAborted();
  if (length <= room) return pyramid(await copy(0, length));
  const finest = emptyLayer(length, Math.ceil((4 * length) / room));
  for (let start = 0; start < length; start += BLOCK) {
    signal?.throwIfAborted();
    absorb(finest, exactLayer(await recording.read(start, Math.min(length, start + BLOCK)), start));
  }
  const track = pyramid(finest, length);
  for (const { start, end } of affordable(exact, room / 2))
    track.details.push(await copy(start, end));
  return track;
}
