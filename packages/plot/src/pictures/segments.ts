import { InputError } from '@tswarp/core';
import { rollup } from 'd3-array';
import { counted, grouped, significant } from '../format.js';
import type { Clock, Legend, Picture, Range, Span } from '../picture.js';
import { checkRanges } from './check.js';
import {
  describeStream,
  openStream,
  rangeTable,
  readClock,
  readLanes,
  type Stream,
  type StreamOptions,
  streamPanels,
} from './stream.js';

const FIRST_SHOWN = 10;

export interface Segment extends Range {
  label: string;
  score: number;
}

/** Labels take the colours after the stream's own, in the order of `labels`. */
export function segmentSpans(
  segments: readonly Segment[],
  labels: readonly string[],
): { spans: Span[]; legend: Legend } {
  const colours = new Map(labels.map((label, index) => [label, index + 1]));
  const counts = rollup(
    segments,
    ({ length }) => length,
    ({ label }) => label,
  );
  // A rare label is drawn last, so that a common one does not bury it.
  const layered = segments.toSorted((a, b) => counts.get(b.label)! - counts.get(a.label)!);
  return {
    spans: layered.map(({ start, end, label, score }) => ({
      start,
      end,
      label,
      colour: colours.get(label)!,
      hint: `${label}: samples ${start} to ${end}, score ${significant(score)}`,
    })),
    legend: [...colours].map(([label, colour]) => ({
      label: `${grouped(counts.get(label) ?? 0)} × ${label}`,
      colour,
    })),
  };
}

export const segmentTable = (segments: readonly Segment[], clock?: Clock) =>
  rangeTable(segments, clock, ['Segments', 'Label', 'Score'], ({ label, score }) => [
    label,
    significant(score),
  ]);

/** A stream with its segments, coloured by label. */
export async function plotSegments(
  stream: Stream,
  segments: readonly Segment[],
  options: StreamOptions = {},
): Promise<Picture> {
  const channels = openStream(stream, options, [], 'plotSegments');
  const { length } = channels[0];
  checkRanges(segments, 'score', length, 'segments');
  const odd = segments.findIndex(({ label }) => typeof label !== 'string');
  if (odd >= 0) throw new InputError(`item ${odd} of the segments needs a label`);
  const ordered = segments.toSorted((a, b) => a.start - b.start);
  const { spans, legend } = segmentSpans(
    ordered,
    [...new Set(ordered.map(({ label }) => label))].sort(),
  );
  const clock = await readClock(length, ordered, options);
  const lanes = await readLanes(channels, ordered, options);
  const view =
    ordered.length > FIRST_SHOWN
      ? { start: ordered[0].start, end: ordered[FIRST_SHOWN - 1].end }
      : undefined;
  const [overview, closeUp] = streamPanels(lanes, clock, spans, view);
  return {
    title: options.title ?? 'Segments',
    subtitle: `${counted(segments.length, 'segment')} in ${describeStream(channels)}`,
    panels: [
      ...(view ? [overview] : []),
      { ...closeUp, legend, height: 220, title: view ? closeUp.title : overview.title },
    ],
    table: segmentTable(ordered, clock),
  };
}
