// Reduces the visible part of a track to about one pair of extremes a pixel, so no spike is lost.
import { markup, tenths } from '../markup.js';
import type { Layer, Range, Trace, Track } from '../picture.js';
import { colourOf, type Scale } from './frame.js';

/** Up to this many samples a pixel are joined by a line. */
const LINE_DENSITY = 3;

/** A gapless stretch. */
export interface Run {
  isLine: boolean;
  points: [place: number, low: number, high: number][];
}

function runsOf({ start, step, low, high }: Layer, from: number, to: number, density: number) {
  const isLine = step === 1 && density <= LINE_DENSITY && low === high;
  const group = isLine ? 1 : Math.max(1, Math.floor(density / step));
  // Groups keep their bounds while the view moves, or the outline would shimmer.
  const first = Math.max(0, Math.floor((from - start) / step / group) * group);
  const last = Math.min(low.length, Math.ceil((to - start) / step));
  const runs: Run[] = [];
  let run: Run | undefined;
  for (let i = first; i < last; i += group) {
    const end = Math.min(last, i + group);
    let least = Infinity;
    let most = -Infinity;
    for (let k = i; k < end; k++) {
      if (!Number.isFinite(low[k])) continue;
      least = Math.min(least, low[k]);
      most = Math.max(most, high[k]);
    }
    if (least > most) {
      run = undefined;
      continue;
    }
    if (!run) runs.push((run = { isLine, points: [] }));
    run.points.push([start + ((i + end) * step - 1) / 2, least, most]);
  }
  return runs;
}

export function outline({ layers, details }: Track, view: Range, pixels: number): Run[] {
  const density = (view.end - view.start) / pixels;
  const layer = layers.findLast(({ step }) => 2 * step <= density) ?? layers[0];
  const reach = layer.step;
  let from = view.start - reach;
  const parts: Run[][] = [];
  for (const detail of layer.step > density ? details : []) {
    const end = detail.start + detail.low.length;
    if (end <= view.start || detail.start >= view.end) continue;
    if (detail.start > view.start) parts.push(runsOf(layer, from, detail.start, density));
    parts.push(runsOf(detail, view.start - 1, view.end + 1, density));
    from = end;
  }
  if (from < view.end) parts.push(runsOf(layer, from, view.end + reach, density));
  return parts.flat();
}

/** The least and the greatest value; `[0, 0]` if there is none. */
export function extentOf(runs: readonly Run[]): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (const { points } of runs) {
    for (const [, low, high] of points)
      [least, most] = [Math.min(least, low), Math.max(most, high)];
  }
  return least > most ? [0, 0] : [least, most];
}

const LOOKS = {
  plain: { line: '1.3', opacity: '1', fill: '.55' },
  faint: { line: '1.1', opacity: '.55', fill: '.25' },
  bold: { line: '2.2', opacity: '1', fill: '.55' },
  area: { line: '1', opacity: '.85', fill: '.25' },
};

export function drawRuns(runs: Run[], { colour, look }: Omit<Trace, 'track'>, x: Scale, y: Scale) {
  const pathOf = ({ isLine, points }: Run) => {
    const side = (k: 1 | 2) =>
      points.map((point) => `${tenths(x(point[0]))},${tenths(y(point[k]))}`);
    // The step of no length makes a dot of a sample between two gaps.
    return isLine ? `M${side(1).join(' ')}h0` : `M${[...side(2), ...side(1).reverse()].join(' ')}z`;
  };
  const [lines, areas] = [true, false].map((wanted) =>
    runs
      .filter(({ isLine }) => isLine === wanted)
      .map(pathOf)
      .join(''),
  );
  const { line, opacity, fill } = LOOKS[look ?? 'plain'];
  const paint = colourOf(colour);
  return markup`<g stroke="${paint}" opacity="${opacity}" stroke-linejoin="round" stroke-linecap="round">${[
    areas && markup`<path d="${areas}" fill="${paint}" fill-opacity="${fill}" stroke-width=".7"/>`,
    lines && markup`<path d="${lines}" fill="none" stroke-width="${line}"/>`,
  ]}</g>`;
}
