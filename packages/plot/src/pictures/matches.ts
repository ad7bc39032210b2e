import {
  type AnySeries,
  channelsOf,
  checkOption,
  InputError,
  type Match,
  type Normalization,
  normalize,
  toGaplessSamples,
} from '@tswarp/core';
import { counted, grouped, significant } from '../format.js';
import type { Clock, LinesPanel, Picture, Span } from '../picture.js';
import { checkRanges } from './check.js';
import { overlay } from './overlay.js';
import {
  around,
  describeStream,
  MOST_LANES,
  openStream,
  rangeTable,
  readClock,
  readLanes,
  type Stream,
  type StreamOptions,
  streamPanels,
} from './stream.js';

const MOST_LAID_OVER = 20;

export interface MatchesOptions extends StreamOptions {
  /** How matches are brought to the query's level and scale; `'z'` by default. */
  normalize?: Normalization;
}

export const matchSpans = (matches: readonly Match[]): Span[] =>
  matches.map(({ start, end, distance }, rank) => ({
    start,
    end,
    colour: 1,
    label: String(rank + 1),
    isLandmark: true,
    hint: `Match ${rank + 1}: samples ${start} to ${end}, distance ${significant(distance)}`,
  }));

export const matchTable = (matches: readonly Match[], clock?: Clock) =>
  rangeTable(matches, clock, ['Matches', '#', 'Distance'], ({ distance }, rank) => [
    grouped(rank + 1),
    significant(distance),
  ]);

/** The best matches laid over the query. */
export async function matchesPanel(
  stream: Stream,
  query: AnySeries,
  matches: readonly Match[],
  options: MatchesOptions = {},
): Promise<LinesPanel> {
  const channels = openStream(stream, options, ['normalize'], 'a picture of matches');
  checkRanges(matches, 'distance', channels[0].length, 'matches');
  const { normalize: mode = 'z', names } = options;
  checkOption(['z', 'offset', 'none'].includes(mode), 'normalize', '"z", "offset" or "none"', mode);
  const wanted = channelsOf(query, 'the query').map((part) =>
    normalize(toGaplessSamples(part, 'the query'), mode),
  );
  if (wanted.length !== channels.length) {
    throw new InputError(
      `the query has ${wanted.length} channels, but the stream has ${channels.length}`,
    );
  }
  const found: Float64Array[][] = [];
  for (const { start, end } of matches.slice(0, MOST_LAID_OVER)) {
    const read = channels
      .slice(0, MOST_LANES)
      .map(async (channel) => normalize(await channel.read(start, end), mode));
    found.push(await Promise.all(read));
  }
  const label =
    found.length < matches.length
      ? `the best ${found.length} matches`
      : counted(found.length, 'match', 'matches');
  return {
    ...(await overlay(wanted, found, channels.length > 1 ? names : undefined)),
    title: 'Matches over the query',
    legend: [
      { label: { z: 'query, z-normalised', offset: 'query, centred', none: 'query' }[mode] },
      { label, colour: 1 },
    ],
  };
}

/** Matches, best first, on their stream and laid over the query. */
export async function plotMatches(
  stream: Stream,
  query: AnySeries,
  matches: readonly Match[],
  options: MatchesOptions = {},
): Promise<Picture> {
  const laidOver = await matchesPanel(stream, query, matches, options);
  const channels = openStream(stream, options, ['normalize'], 'plotMatches');
  const { length } = channels[0];
  const clock = await readClock(length, matches, options);
  const lanes = await readLanes(channels, matches, options);
  const view = matches.length > 0 ? around(matches[0], length) : undefined;
  return {
    title: options.title ?? 'Matches',
    subtitle: `${counted(matches.length, 'match', 'matches')} of a ${grouped(laidOver.length)}-sample query in ${describeStream(channels)}`,
    panels: [...streamPanels(lanes, clock, matchSpans(matches), view), laidOver],
    table: matchTable(matches, clock),
  };
}
