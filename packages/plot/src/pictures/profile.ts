import { InputError, type Recording, type Series, toRecording } from '@tswarp/core';
import { minIndex } from 'd3-array';
import { grouped, significant } from '../format.js';
import type { Picture } from '../picture.js';
import { exactLayer, readTrack } from '../track.js';
import { matchSpans } from './matches.js';
import {
  around,
  describeStream,
  openStream,
  readClock,
  readLanes,
  ROOM,
  type Stream,
  type StreamOptions,
  streamPanels,
} from './stream.js';

/** A stream above the distance from a query to each of its windows. */
export async function plotProfile(
  stream: Stream,
  distances: Series | Recording,
  options: StreamOptions = {},
): Promise<Picture> {
  const channels = openStream(stream, options, [], 'plotProfile');
  const { length } = channels[0];
  const profile = toRecording(distances, 'the profile');
  if (profile.length > length) {
    throw new InputError(
      `the profile (${profile.length} distances) is longer than the stream (${length})`,
    );
  }
  const track = await readTrack(profile, ROOM, { signal: options.signal });
  const [{ low, step }] = track.layers;
  const from = minIndex(low) * step;
  const best = [];
  if (from >= 0) {
    const bucket = await profile.read(from, Math.min(profile.length, from + step));
    const start = from + minIndex(bucket);
    best.push({ start, end: start + length - profile.length + 1, distance: bucket[start - from] });
  }
  const view = best[0] && around(best[0], length);
  if (view && step > 1 && view.end - view.start <= ROOM / 2) {
    const near = await profile.read(view.start, Math.min(profile.length, view.end));
    track.details.push(exactLayer(near.slice(), view.start));
  }
  const lanes = await readLanes(channels, best, options);
  lanes[0].name ||= 'stream';
  // A measure whose matches have any length gives a distance for every last sample.
  const name = `distance of the match that ${profile.length === length ? 'ends' : 'starts'} here`;
  lanes.push({ name, traces: [{ track, colour: 2 }] });
  const [overview, closeUp] = streamPanels(
    lanes,
    await readClock(length, best, options),
    matchSpans(best),
    view,
  );
  const least = best.map(
    ({ start, distance }) => `; the least is ${significant(distance)}, at ${grouped(start)}`,
  );
  return {
    title: options.title ?? 'Distance profile',
    subtitle: `Distances to the windows of ${describeStream(channels)}${least.join('')}`,
    panels: [
      { ...overview, height: 130 },
      { ...closeUp, height: 300 },
    ],
  };
}
