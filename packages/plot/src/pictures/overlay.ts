import { toRecording } from '@tswarp/core';
import type { Lane, LinesPanel, Trace } from '../picture.js';
import { readTrack } from '../track.js';
import { laneName, MOST_LANES } from './stream.js';

/** The numbers kept of each channel of each series. */
const ROOM = 2 ** 13;

/** Faint series under a bold one, all stretched to its length. Each is a list of channels. */
export async function overlay(
  bold: Float64Array[],
  others: Float64Array[][],
  names?: readonly string[],
): Promise<Omit<LinesPanel, 'title'>> {
  const { length } = bold[0];
  const traceOf = async (samples: Float64Array, look: Trace['look'], colour?: number) => ({
    track: await readTrack(toRecording(samples, 'a series'), ROOM),
    stretch: Math.max(1, length - 1) / Math.max(1, samples.length - 1),
    look,
    colour,
  });
  const lanes: Lane[] = [];
  for (const [c, samples] of bold.slice(0, MOST_LANES).entries()) {
    const traces = [
      ...others.map((other) => traceOf(other[c], 'faint', 1)),
      traceOf(samples, 'bold'),
    ];
    lanes.push({ name: laneName(names, c, bold.length), traces: await Promise.all(traces) });
  }
  return { kind: 'lines', length, lanes, height: 170 };
}
