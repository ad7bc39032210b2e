import {
  type AnySeries,
  type Band,
  bandEnvelope,
  channelsOf,
  checkOption,
  type Envelope,
  envelope,
  InputError,
  toGaplessSamples,
  toSamples,
  type Series,
  type Window,
} from '@tswarp/core';
import { counted, grouped, significant } from '../format.js';
import type { Lane, LinesPanel, Panel, Picture } from '../picture.js';
import { pyramid, toTrack } from '../track.js';
import { checkOptions, checkTexts, type PictureOptions } from './check.js';
import { describeChannels, laneName, MOST_LANES } from './stream.js';

export interface AlignmentOptions extends PictureOptions {
  /** Of the two series. */
  labels?: readonly [string, string];
  /** The cells that the path could visit, with the first series along the rows. */
  band?: Band;
}

function envelopeLane({ lower, upper }: Envelope, inside: Float64Array, name = ''): Lane {
  const track = pyramid({ start: 0, step: 1, low: lower, high: upper });
  return {
    name,
    traces: [
      { track, colour: 1, look: 'area' },
      { track: toTrack(inside), colour: 0, look: 'bold' },
    ],
  };
}

const envelopePanel = (lanes: Lane[], inside: string, around: string): LinesPanel => ({
  kind: 'lines',
  title: 'Envelope',
  length: lanes[0].traces[0].track.length,
  lanes,
  height: 190,
  legend: [
    { label: inside, colour: 0 },
    { label: around, colour: 1 },
  ],
});

/** A series within the extremes of its window. */
export function plotEnvelope(
  series: Series,
  window: Window,
  options: PictureOptions = {},
): Picture {
  checkOptions(options, [], 'plotEnvelope');
  const samples = toSamples(series, 'the series').slice();
  return {
    title: options.title ?? 'Envelope',
    subtitle: `${counted(samples.length, 'sample')}, window ${window}`,
    panels: [
      envelopePanel([envelopeLane(envelope(samples, window), samples)], 'series', 'envelope'),
    ],
  };
}

function checkPath(path: readonly (readonly [number, number])[], lengths: number[]): void {
  checkOption(Array.isArray(path), 'the path', 'a list of [i, j]', path);
  const fits = (k: number, side: number) =>
    Number.isInteger(path[k]?.[side]) &&
    path[k][side] >= (path[k - 1]?.[side] ?? 0) &&
    path[k][side] < lengths[side];
  const odd = path.findIndex((_, k) => !fits(k, 0) || !fits(k, 1));
  if (odd >= 0)
    throw new InputError(`step ${odd} of the path goes back, or lies outside the series`);
}

/** The lines of an alignment, its cost matrix with the band and the path, and the band's envelope. */
export function plotAlignment(
  first: AnySeries,
  second: AnySeries,
  alignment: { path: readonly (readonly [number, number])[]; distance?: number },
  options: AlignmentOptions = {},
): Picture {
  checkOptions(options, ['labels', 'band'], 'plotAlignment');
  checkTexts(options.labels, 2, 'labels');
  const { labels = ['a', 'b'] as const, band } = options;
  const [a, b] = [first, second].map((series, k) =>
    channelsOf(series, labels[k]).map((channel) => toGaplessSamples(channel, labels[k])),
  );
  if (a.length !== b.length)
    throw new InputError(`the series have ${a.length} and ${b.length} channels`);
  const [rows, columns] = [a[0].length, b[0].length];
  checkPath(alignment?.path, [rows, columns]);
  const fits = band === undefined || (band?.rows === rows && band.columns === columns);
  checkOption(fits, 'band', `a band of ${rows} rows and ${columns} columns`, band);
  const path = {
    rows: Float64Array.from(alignment.path, ([i]) => i),
    columns: Float64Array.from(alignment.path, ([, j]) => j),
  };
  const shown = a.slice(0, MOST_LANES);
  const isBound = band && (band.from[rows - 1] > 0 || band.to[0] < columns);
  const panels: Panel[] = shown.map((samples, c) => ({
    kind: 'links',
    title: a.length > 1 ? `Alignment, channel ${c}` : 'Alignment',
    length: Math.max(rows, columns),
    tracks: [toTrack(samples), toTrack(b[c])],
    path,
    legend: labels.map((label, colour) => ({ label, colour })),
  }));
  panels.push({
    kind: 'matrix',
    title: 'Cost matrix',
    length: columns,
    names: labels,
    a,
    b,
    path,
    band: isBound
      ? { from: Float64Array.from(band.from), to: Float64Array.from(band.to) }
      : undefined,
    legend: [
      { label: 'difference between samples', colour: 0 },
      { label: 'path', colour: 1 },
      ...(isBound ? [{ label: 'band' }] : []),
    ],
  });
  if (isBound) {
    const lanes = shown.map((samples, c) =>
      envelopeLane(bandEnvelope(b[c], band), samples, laneName(undefined, c, a.length)),
    );
    panels.push(envelopePanel(lanes, labels[0], `envelope of ${labels[1]}`));
  }
  const distance =
    alignment.distance === undefined ? '' : `; distance ${significant(alignment.distance, 6)}`;
  return {
    title: options.title ?? 'Alignment',
    subtitle: `${grouped(rows)} and ${counted(columns, 'sample')}${describeChannels(a.length)}, matched in ${counted(path.rows.length, 'step')}${distance}`,
    panels,
  };
}
