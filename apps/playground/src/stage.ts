// The stream and the results on screen.
import type { Legend, LinesPanel, Picture, Range, Span } from '@tswarp/plot';
import { streamPanels } from '@tswarp/plot/parts';
import { createTable, element, PanelView } from '@tswarp/plot/view';
import type { Shown } from './engine/loaded.js';
import { byId } from './page.js';

const FIRST_SHOWN = 2000;
const HINT = 'Drag over a shape';

export interface Marks {
  spans?: Span[];
  legend?: Legend;
  clock?: Shown['clock'];
  table?: Picture['table'];
}

/** Everything that belongs to one stream. */
export class Stage {
  readonly shown: Shown;
  readonly closeUp: PanelView;
  private readonly overview: PanelView;

  constructor(shown: Shown, onSelect: (range: Range) => void) {
    this.shown = shown;
    const [overview, closeUp] = this.panels({});
    this.overview = new PanelView(emptied('overview'), overview);
    this.closeUp = new PanelView(emptied('close-up'), closeUp, {
      onSelect,
      hint: 'Scroll to zoom, Shift-drag to move',
    });
    this.overview.steer(this.closeUp);
    this.showMarks({});
    this.showOverlay();
  }

  /** A copy of each channel's samples. */
  read({ start, end }: Range): Float64Array[] {
    const finest = this.shown.lanes.map(({ traces }) => traces[0].track.layers[0]);
    return finest.map(({ low }) => low.slice(start, end));
  }

  showMarks(marks: Marks): void {
    const [overview, closeUp] = this.panels(marks);
    this.overview.update(overview);
    this.closeUp.update(closeUp);
    const empty = element('p', { className: 'quiet' }, 'Matches and segments are listed here.');
    const visit = (range: Range) => {
      this.closeUp.visit(range);
      byId('close-up').scrollIntoView({ block: 'nearest' });
    };
    byId('rows').replaceChildren(
      marks.table
        ? createTable(marks.table, visit)
        : element('div', {}, element('h2', {}, 'Results'), empty),
    );
    for (const button of byId('results').querySelectorAll('button')) button.disabled = !marks.table;
  }

  showOverlay(panel?: LinesPanel): void {
    const parent = emptied('overlay');
    if (panel) new PanelView(parent, panel);
    else
      parent.append(
        element('h2', {}, 'Query'),
        element('p', { className: 'quiet' }, `${HINT} in the stream above to find its matches.`),
      );
  }

  private panels({ spans = [], legend, clock = this.shown.clock }: Marks): LinesPanel[] {
    const view = { start: 0, end: Math.min(FIRST_SHOWN, this.shown.length) };
    const [overview, closeUp] = streamPanels(this.shown.lanes, clock, spans, view);
    return [
      { ...overview, height: 44 },
      { ...closeUp, legend, title: HINT },
    ];
  }
}

/** A new container, so that the views in the old one are dropped with it. */
function emptied(id: string): HTMLElement {
  const fresh = element('div', { id });
  byId(id).replaceWith(fresh);
  return fresh;
}
