// What all panels share: colours, text, scales, axes and the legend.
import { ticks } from 'd3-array';
import { grouped, significant, timeAt } from '../format.js';
import { type Markup, markup } from '../markup.js';
import type { Clock, Legend, Range } from '../picture.js';

/** Mid tones, which show on light and on dark paper. */
const PALETTE = [
  '#3b82f6',
  '#ea6a12',
  '#10a37a',
  '#a565e8',
  '#e0457b',
  '#b59410',
  '#12a2bd',
  '#8a8f98',
];
/** A generous guess at a character's width, since a file cannot measure its text. */
export const CHARACTER = 6.6;
const AXIS_ROW = 16;

export const colourOf = (index?: number) =>
  index === undefined ? 'currentColor' : PALETTE[index % PALETTE.length];

export interface Drawing {
  body: Markup;
  height: number;
  /** The pixels that the horizontal axis spans. */
  left: number;
  right: number;
}

export type Scale = (value: number) => number;

/** Halving keeps the difference of extreme values finite. */
export const scale =
  (low: number, high: number, from: number, to: number): Scale =>
  (value) =>
    from + (to - from) * (low === high ? 0.5 : (value / 2 - low / 2) / (high / 2 - low / 2));

export const margins = (width: number) => ({ left: width < 480 ? 44 : 56, right: width - 8 });

export function shorten(text: string, pixels: number): string {
  const most = Math.max(2, Math.floor(pixels / CHARACTER));
  const characters = Array.from(text.slice(0, 2 * most + 2));
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

export const note = (x: number, y: number, text: string, anchor = 'start') =>
  markup`<text x="${x}" y="${y}" text-anchor="${anchor}" opacity=".7">${text}</text>`;

const rule = (d: Markup) => markup`<path d="${d}" stroke="currentColor" opacity=".12"/>`;

/** An inner viewport, in the same coordinates, which clips without needing an id. */
export const clipped = (x: number, y: number, width: number, height: number, body: Markup) =>
  markup`<svg x="${x}" y="${y}" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}">${body}</svg>`;

export const wholeTicks = ({ start, end }: Range, count: number) =>
  ticks(start, end - 1, Math.max(2, count)).filter(Number.isInteger);

/** Sample numbers, and under them their times. */
export function sampleAxis(view: Range, left: number, right: number, top: number, clock?: Clock) {
  const x = scale(view.start - 0.5, view.end - 0.5, left, right);
  const places = wholeTicks(view, (right - left) / 100);
  const resolution = (places[1] - places[0]) / 10 || 1;
  const row = (baseline: number, textOf: (place: number) => string | undefined) => {
    let taken = -Infinity;
    return places.map((place) => {
      const text = shorten(textOf(place) ?? '', 220);
      const half = (text.length * CHARACTER) / 2;
      const centre = Math.max(half, x(place));
      if (!text || centre - half < taken || centre + half > right + 8) return false;
      taken = centre + half + 10;
      return note(centre, baseline, text, 'middle');
    });
  };
  const marks = places.map((place) => markup`M${x(place)} ${top}v4`);
  const body = markup`<path d="M${left} ${top}H${right}${marks}" stroke="currentColor" opacity=".3"/>${[
    row(top + AXIS_ROW, grouped),
    clock && row(top + 2 * AXIS_ROW - 2, (place) => timeAt(clock, place, resolution)),
  ]}`;
  return { body, bottom: top + (clock ? 2 : 1) * AXIS_ROW + 4 };
}

/** Labels that would not fit in the margin count from the first, which is then written above. */
export function valueAxis(low: number, high: number, y: Scale, left: number, right: number) {
  const values = ticks(low, high, Math.max(2, Math.abs(y(low) - y(high)) / 44));
  const texts = values.map((value) => significant(value, 15));
  const isLong = texts.some((text) => text.length > 7) && values[0] / (high - low) > 100;
  const label = (value: number, i: number) => {
    if (isLong) return `+${significant(value - values[0], 2)}`;
    return texts[i].length > 7 ? Number(value.toPrecision(3)).toExponential() : texts[i];
  };
  return markup`${[
    rule(markup`${values.map((value) => markup`M${left} ${y(value)}H${right}`)}`),
    values.map((value, i) => note(left - 6, y(value) + 4, label(value, i), 'end')),
    isLong && note(right - 4, Math.max(10, y(high) - 6), `from ${texts[0]}`, 'end'),
  ]}`;
}

const MOST_IN_LEGEND = 24;

export function drawLegend(legend: Legend, left: number, right: number, top: number) {
  let [x, y] = [left, top + 14];
  const rest = legend.length - MOST_IN_LEGEND;
  const shown = legend.slice(0, MOST_IN_LEGEND);
  if (rest > 0) shown.push({ label: `and ${grouped(rest)} more` });
  const entries = shown.map(({ label, colour }) => {
    const text = shorten(label, 240);
    const width = 30 + text.length * CHARACTER;
    if (x > left && x + width > right) [x, y] = [left, y + 18];
    const entry = markup`<rect x="${x}" y="${y - 6}" width="12" height="4" rx="2" fill="${colourOf(colour)}"/>${note(x + 17, y, text)}`;
    x += width;
    return entry;
  });
  return { body: markup`${entries}`, bottom: legend.length > 0 ? y + 6 : top };
}
