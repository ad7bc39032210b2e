// The script of an HTML picture.
import { unpack } from '../pack.js';
import { element } from './element.js';
import { PanelView } from './panel-view.js';
import { createTable } from './table.js';

const { panels, table } = unpack(document.querySelector('#picture')!.textContent);
const main = document.querySelector('main')!;
const sections = panels.map(() => main.appendChild(element('section')));
const views = panels.map((panel, i) => new PanelView(sections[i], panel));
const hasOverview = panels[0].kind === 'lines' && panels[0].isOverview;
const closeUp = hasOverview ? 1 : 0;
if (hasOverview) views[0].steer(views[closeUp]);

if (table && table.rows.length > 0) {
  const list = createTable(table, (range) => {
    views[closeUp].visit(range);
    sections[closeUp].scrollIntoView({ block: 'nearest' });
  });
  main.append(element('section', {}, element('div', { className: 'rows' }, list)));
}
