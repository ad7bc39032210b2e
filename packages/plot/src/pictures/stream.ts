// What pictures of a long stream share: its tracks, its clock, and a map above a close-up.
import { type AnyStream, checkOption, type Recording, recordingsOf } from '@tswarp/core';
import { counted, grouped, timeAt } from '../format.js';
import type { Clock, Lane, LinesPanel, Picture, Range, Span } from '../picture.js';
import { readTrack } from '../track.js';
import { checkOptions, checkTexts, type PictureOptions } from './check.js';

export const MOST_LANES = 8;
/** The numbers that a picture keeps of a stream, over all its channels. */
export const ROOM = 2 ** 20;
const MOST_TIMES = 5000;
/** So many ranges get exact surroundings and a row in the table; so many get times on the axis. */
const MOST_LISTED = 1000;
const MOST_TIMED = 50;
const CONTEXT = 3;

export type Stream = AnyStream;

export interface Timing {
  /** The time of a sample, as text. */
  times?: { at(index: number): string | undefined | Promise<string> };
  /** Samples a second, for a stream without `times`. */
  rate?: number;
}

export interface StreamOptions extends PictureOptions, Timing {
  /** One for each channel. */
  names?: readonly string[];
  signal?: AbortSignal;
}

export function openStream(
  stream: Stream,
  options: StreamOptions,
  own: string[],
  owner: string,
): Recording[] {
  checkOptions(options, ['names', 'times', 'rate', 'signal', ...own], owner);
  const { names, times, rate = 1 } = options;
  checkOption(Number.isFinite(rate) && rate > 0, 'rate', 'a number above 0', rate);
  checkOption(
    times === undefined || typeof times?.at === 'function',
    'times',
    'an object with at(index)',
    times,
  );
  const channels = recordingsOf(stream, 'the stream');
  checkTexts(names, channels.length, 'names');
  return channels;
}

export const laneName = (names: readonly string[] | undefined, index: number, count: number) =>
  names?.[index] || (count > 1 ? `channel ${index}` : '');

export function describeChannels(count: number): string {
  if (count > MOST_LANES) return `, the first ${MOST_LANES} of ${grouped(count)} channels`;
  return count > 1 ? `, ${count} channels` : '';
}

export const describeStream = (channels: Recording[]) =>
  counted(channels[0].length, 'sample') + describeChannels(channels.length);

/** A range with its surroundings, moved where needed to lie within the stream. */
export function around({ start, end }: Range, length: number): Range {
  const size = Math.min(length, (2 * CONTEXT + 1) * (end - start));
  const from = Math.max(0, Math.min(length - size, start - CONTEXT * (end - start)));
  return { start: from, end: from + size };
}

export async function readLanes(
  channels: Recording[],
  ranges: readonly Range[],
  { names, signal }: StreamOptions,
): Promise<Lane[]> {
  const shown = channels.slice(0, MOST_LANES);
  const exact = ranges.slice(0, MOST_LISTED).map((range) => around(range, channels[0].length));
  const lanes: Lane[] = [];
  for (const [c, channel] of shown.entries()) {
    const track = await readTrack(channel, ROOM / shown.length, { exact, signal });
    lanes.push({ name: laneName(names, c, channels.length), traces: [{ track, colour: 0 }] });
  }
  return lanes;
}

/** Looks up the times that axes and tables will ask for: round samples, and the starts of the ranges. */
export async function readClock(
  length: number,
  ranges: readonly Range[],
  { times, rate }: Timing,
): Promise<Clock | undefined> {
  if (!times) return rate ? { rate } : undefined;
  const indices = new Set(ranges.slice(0, MOST_LISTED).map(({ start }) => start));
  const addRound = ({ start, end }: Range, most: number) => {
    const step = 10 ** Math.max(0, Math.ceil(Math.log10((end - start) / most)));
    for (let i = Math.ceil(start / step) * step; i < end; i += step) indices.add(i);
  };
  addRound({ start: 0, end: length }, MOST_TIMES);
  for (const range of ranges.slice(0, MOST_TIMED))
    addRound(around(range, length), MOST_TIMES / MOST_TIMED);
  const labels: Record<number, string> = {};
  // A file finds its times fastest in order.
  for (const index of Float64Array.from(indices).sort())
    labels[index] = String((await times.at(index)) ?? '');
  return { labels };
}

/** A map of the whole stream, and a close-up of `view`. */
export function streamPanels(
  lanes: Lane[],
  clock: Clock | undefined,
  spans: Span[],
  view?: Range,
): [LinesPanel, LinesPanel] {
  const shared = { kind: 'lines', length: lanes[0].traces[0].track.length, clock, spans } as const;
  const faint = lanes.map(({ name, traces }) => ({
    name,
    traces: traces.map((trace) => ({ ...trace, look: 'area' as const })),
  }));
  return [
    { ...shared, title: 'The whole stream', lanes: faint, height: 56, isOverview: true },
    { ...shared, title: 'Close-up', lanes, height: 170, view },
  ];
}

/** Lists ranges by a name, their place and a number. */
export function rangeTable<R extends Range>(
  ranges: readonly R[],
  clock: Clock | undefined,
  [caption, first, last]: [string, string, string],
  cellsOf: (range: R, index: number) => [string, string],
): NonNullable<Picture['table']> {
  const rows = ranges.slice(0, MOST_LISTED).map((range, index) => {
    const { start, end } = range;
    const [name, value] = cellsOf(range, index);
    const time = clock ? [timeAt(clock, start) ?? ''] : [];
    return { start, end, cells: [name, grouped(start), grouped(end), ...time, value] };
  });
  const part =
    rows.length < ranges.length
      ? `: the first ${grouped(rows.length)} of ${grouped(ranges.length)}`
      : '';
  return {
    caption: caption + part,
    columns: [first, 'Start', 'End', ...(clock ? ['Time'] : []), last],
    rows,
  };
}
