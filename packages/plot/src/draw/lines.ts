import { markup } from '../markup.js';
import type { Lane, LinesPanel, Range, Span } from '../picture.js';
import {
  CHARACTER,
  clipped,
  colourOf,
  type Drawing,
  margins,
  note,
  sampleAxis,
  type Scale,
  scale,
  shorten,
  valueAxis,
} from './frame.js';
import { drawRuns, extentOf, outline } from './outline.js';

const LABEL_ROW = 20;
const LEAST_LANE = { overview: 26, other: 100 };
const THINNEST_SPAN = 2;

function drawSpans(spans: Span[], view: Range, x: Scale, bottom: number) {
  const [left, right] = [x(view.start - 0.5), x(view.end - 0.5)];
  // However many spans there are, a pixel takes one of a colour, and a label never covers another.
  const painted = new Set<string>();
  const labelled: [number, number][] = [];
  return spans.map(({ start, end, colour, label, hint, isLandmark }, index) => {
    if (end <= view.start || start >= view.end) return false;
    const from = Math.max(left, x(start - 0.5));
    const width = Math.max(THINNEST_SPAN, Math.min(right, x(end - 0.5)) - from);
    const slot = `${Math.floor(from / THINNEST_SPAN)} ${colour}`;
    if (width === THINNEST_SPAN && painted.has(slot)) return false;
    painted.add(slot);
    const text = shorten(label, Math.max(width, 40));
    const half = (text.length * CHARACTER) / 2 + 2;
    const centre = Math.min(right - half, from + width / 2);
    const hasRoom =
      text !== '' &&
      (isLandmark || width > 24) &&
      labelled.every(([a, b]) => centre + half <= a || centre - half >= b);
    if (hasRoom) labelled.push([centre - half, centre + half]);
    const box = markup`x="${from}" y="${LABEL_ROW - 4}" width="${width > 8 ? width - 1 : width}"`;
    return markup`<g data-span="${index}" fill="${colourOf(colour)}"><title>${hint}</title>${[
      markup`<rect ${box} height="${bottom - LABEL_ROW + 4}" opacity="${width > 4 ? '.16' : '.5'}"/><rect ${box} height="4"/>`,
      hasRoom &&
        markup`<text x="${centre}" y="${LABEL_ROW - 9}" text-anchor="middle" font-weight="600">${text}</text>`,
    ]}</g>`;
  });
}

interface Box {
  left: number;
  right: number;
  top: number;
  height: number;
}

function drawLane({ name, traces }: Lane, view: Range, x: Scale, box: Box, isBare: boolean) {
  const { left, right, top, height } = box;
  const outlines = traces.map(({ track, stretch = 1 }) =>
    outline(track, { start: view.start / stretch, end: view.end / stretch }, right - left),
  );
  const [low, high] = extentOf(outlines.flat());
  const y = scale(low, high, top + height - 6, top + (name && !isBare ? 18 : 6));
  const lines = traces.map((trace, i) =>
    drawRuns(outlines[i], trace, (place) => x(place * (trace.stretch ?? 1)), y),
  );
  const isEmpty = outlines.every(({ length }) => length === 0);
  return markup`${[
    isEmpty && note((left + right) / 2, top + height / 2, 'no samples here', 'middle'),
    !isEmpty && !isBare && valueAxis(low, high, y, left, right),
    clipped(left, top, right - left, height, markup`${lines}`),
    !isBare &&
      name &&
      markup`<text x="${left + 4}" y="${top + 12}" font-weight="600">${shorten(name, right - left)}</text>`,
  ]}`;
}

/** `marked` is a range to frame: a selection, or what another panel shows. */
export function drawLines(panel: LinesPanel, width: number, view: Range, marked?: Range): Drawing {
  const { lanes, spans, clock, isOverview = false } = panel;
  const { left, right } = margins(width);
  const x = scale(view.start - 0.5, view.end - 0.5, left, right);
  const top = spans ? LABEL_ROW : 2;
  const height = Math.max(
    LEAST_LANE[isOverview ? 'overview' : 'other'],
    panel.height / lanes.length,
  );
  const bottom = top + height * lanes.length;
  const axis = sampleAxis(view, left, right, bottom, clock);
  const drawn = lanes.map((lane, i) =>
    drawLane(lane, view, x, { left, right, top: top + i * height, height }, isOverview),
  );
  const frame = ({ start, end }: Range) => {
    const [from, to] = [Math.max(left, x(start - 0.5)), Math.min(right, x(end - 0.5))];
    const size = Math.max(6, to - from);
    return (
      to > from &&
      markup`<rect class="marked" x="${(from + to - size) / 2}" y="${top + 1}" width="${size}" height="${bottom - top - 2}" rx="2" fill="currentColor" fill-opacity=".03" stroke="currentColor" stroke-width="1.2" pointer-events="none"/>`
    );
  };
  const body = markup`${[
    markup`<g pointer-events="none">${drawn}</g>`,
    spans && drawSpans(spans, view, x, bottom),
    marked && frame(marked),
    axis.body,
  ]}`;
  return { body, height: axis.bottom, left, right };
}
