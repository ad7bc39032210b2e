import { bisectLeft } from 'd3-array';
import { markup } from '../markup.js';
import type { LinksPanel, Range } from '../picture.js';
import { clipped, type Drawing, margins, sampleAxis, scale } from './frame.js';
import { drawRuns, extentOf, outline } from './outline.js';

const [LANE, BETWEEN] = [104, 28];
const PIXELS_A_LINK = 7;

/** Two series, one above the other, with lines between the samples that a path matches. */
export function drawLinks({ tracks, path }: LinksPanel, width: number, view: Range): Drawing {
  const { left, right } = margins(width);
  const x = scale(view.start - 0.5, view.end - 0.5, left, right);
  const outlines = tracks.map((track) => outline(track, view, right - left));
  const ys = outlines.map((runs, k) => {
    const top = 6 + k * (LANE + BETWEEN);
    return scale(...extentOf(runs), top + LANE, top);
  });
  const point = (k: number, index: number) =>
    markup`${x(index)} ${ys[k](tracks[k].layers[0].low[index])}`;
  const sides = [path.rows, path.columns];
  const first = Math.min(...sides.map((side) => bisectLeft(side, view.start)));
  const last = Math.max(...sides.map((side) => bisectLeft(side, view.end)));
  const stride = Math.max(1, Math.round(((last - first) * PIXELS_A_LINK) / (right - left)));
  const links = [];
  for (let k = first; k < last; k += stride) {
    links.push(markup`M${point(0, path.rows[k])} ${point(1, path.columns[k])}`);
  }
  const bottom = 2 * LANE + BETWEEN + 14;
  const axis = sampleAxis(view, left, right, bottom);
  const lines = markup`<path class="links" d="${links}" stroke="currentColor" stroke-width=".7" opacity=".3"/>${outlines.map(
    (runs, k) => drawRuns(runs, { colour: k, look: 'bold' }, x, ys[k]),
  )}`;
  const body = markup`${clipped(left, 0, right - left, bottom, lines)}${axis.body}`;
  return { body, height: axis.bottom, left, right };
}
