import { markup } from '../markup.js';
import type { Panel, Range } from '../picture.js';
import { type Drawing, drawLegend, margins } from './frame.js';
import { drawLines } from './lines.js';
import { drawLinks } from './links.js';
import { drawMatrix } from './matrix.js';
import { drawTree } from './tree.js';

export const FONT = 'system-ui, -apple-system, Segoe UI, Roboto, Helvetica, Arial, sans-serif';

export const firstView = ({ view, length }: Panel): Range => view ?? { start: 0, end: length };

function drawContent(panel: Panel, width: number, view: Range, marked?: Range): Drawing {
  if (panel.kind === 'lines') return drawLines(panel, width, view, marked);
  if (panel.kind === 'links') return drawLinks(panel, width, view);
  return panel.kind === 'matrix' ? drawMatrix(panel, width, view) : drawTree(panel, width, view);
}

/** Everything but the title, which a page shows as HTML. */
export function drawPanel(panel: Panel, width: number, view: Range, marked?: Range): Drawing {
  const content = drawContent(panel, width, view, marked);
  const legend = drawLegend(panel.legend ?? [], content.left, margins(width).right, content.height);
  const body = markup`<g font-size="11" fill="currentColor">${content.body}${legend.body}</g>`;
  return { ...content, body, height: Math.ceil(legend.bottom) };
}
