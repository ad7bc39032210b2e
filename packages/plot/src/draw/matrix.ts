import { bisectLeft, range } from 'd3-array';
import { grouped, significant } from '../format.js';
import { markup } from '../markup.js';
import type { MatrixPanel, Range } from '../picture.js';
import {
  clipped,
  colourOf,
  type Drawing,
  margins,
  note,
  sampleAxis,
  scale,
  shorten,
  wholeTicks,
} from './frame.js';

const LARGEST_SIDE = 460;
const MOST_CELLS = 128;
const SHADES = 12;
const OUTSIDE_OPACITY = 0.25;

/** All rows, or in a close-up those that the path takes through the visible columns. */
function visibleRows({ a, length, path }: MatrixPanel, view: Range): Range {
  const first = bisectLeft(path.columns, view.start);
  const last = bisectLeft(path.columns, view.end) - 1;
  if (view.end - view.start >= length || last < first) return { start: 0, end: a[0].length };
  return { start: path.rows[first], end: path.rows[last] + 1 };
}

/** The bounds of at most `MOST_CELLS` cells along a side. */
function cellsAlong({ start, end }: Range): Range[] {
  const size = Math.ceil((end - start) / MOST_CELLS);
  const last = Math.ceil(end);
  return range(Math.floor(start), last, size).map((at) => ({
    start: at,
    end: Math.min(last, at + size),
  }));
}

const middle = ({ start, end }: Range) => Math.floor((start + end - 1) / 2);
const opacityOf = (shade: number, isInside = true) =>
  (((shade + 0.5) / SHADES) * (isInside ? 0.9 : OUTSIDE_OPACITY)).toFixed(2);

/** How far apart each pair of samples is, paler outside the band, with the path on top. */
export function drawMatrix(panel: MatrixPanel, width: number, view: Range): Drawing {
  const { a, b, band, path, names } = panel;
  const { left, right: edge } = margins(width);
  const side = Math.min(LARGEST_SIDE, edge - left);
  const [right, top, bottom] = [left + side, 20, 20 + side];
  const rows = visibleRows(panel, view);
  const x = scale(view.start - 0.5, view.end - 0.5, left, right);
  const y = scale(rows.start - 0.5, rows.end - 0.5, bottom, top);
  const [rowCells, columnCells] = [cellsAlong(rows), cellsAlong(view)];
  const costs = rowCells
    .map(middle)
    .map((i) =>
      columnCells.map(middle).map((j) => Math.hypot(...a.map((values, c) => values[i] - b[c][j]))),
    );
  const most = costs.flat().reduce((p, q) => Math.max(p, q), 0);

  const byOpacity = new Map<string, string>();
  rowCells.forEach((row, r) => {
    const i = middle(row);
    const opacities = columnCells.map(middle).map((j, c) => {
      // The root brings out the small differences, among which the path runs.
      const shade = Math.min(SHADES - 1, Math.floor(SHADES * Math.sqrt(costs[r][c] / most)) || 0);
      return opacityOf(shade, !band || (j >= band.from[i] && j < band.to[i]));
    });
    for (let c = 0, next = 1; c < opacities.length; c = next++) {
      while (opacities[next] === opacities[c]) next++;
      const [from, to] = [x(columnCells[c].start - 0.5), x(columnCells[next - 1].end - 0.5)];
      const { text } = markup`M${from} ${y(row.start - 0.5)}H${to}V${y(row.end - 0.5)}H${from}z`;
      byOpacity.set(opacities[c], (byOpacity.get(opacities[c]) ?? '') + text);
    }
  });
  const heat = [...byOpacity].map(([opacity, d]) => markup`<path d="${d}" opacity="${opacity}"/>`);

  const edges = [band?.from, band?.to].map(
    (columns) =>
      columns &&
      markup`M${rowCells.map(middle).map((i) => markup`${x(columns[i] - 0.5)},${y(i)} `)}`,
  );
  const first = Math.max(0, bisectLeft(path.columns, view.start) - 1);
  const last = Math.min(path.rows.length - 1, bisectLeft(path.columns, view.end));
  const steps = [...range(first, last, Math.max(1, Math.floor((last - first) / (2 * side)))), last];
  const route = steps.map((k) => markup`${x(path.columns[k])},${y(path.rows[k])} `);
  const inside = markup`<g fill="${colourOf(0)}" shape-rendering="crispEdges">${heat}</g>${[
    band &&
      markup`<path class="band" d="${edges}" fill="none" stroke="currentColor" stroke-dasharray="4 3" opacity=".7"/>`,
    last >= 0 &&
      markup`<path class="path" d="M${route}h0" fill="none" stroke="${colourOf(1)}" stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round"/>`,
  ]}`;
  const axis = sampleAxis(view, left, right, bottom);
  const key = range(SHADES).map(
    (shade) =>
      markup`<rect x="${right + 20}" y="${top + 12 * (SHADES - 1 - shade)}" width="12" height="12" fill="${colourOf(0)}" opacity="${opacityOf(shade)}"/>`,
  );
  const body = markup`${[
    clipped(left, top, side, side, inside),
    axis.body,
    wholeTicks(rows, side / 70).map((i) => note(left - 6, y(i) + 4, grouped(i), 'end')),
    note(left, top - 7, `↑ ${shorten(names[0], side - 20)}`),
    note(right, axis.bottom + 10, `${shorten(names[1], side - 20)} →`, 'end'),
    edge - right > 100 && [
      key,
      note(right + 38, top + 10, significant(most, 3)),
      note(right + 38, top + 12 * SHADES, '0'),
    ],
  ]}`;
  return { body, height: axis.bottom + 16, left, right };
}
