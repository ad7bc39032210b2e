import type { Picture, Range } from '../picture.js';
import { element } from './element.js';

/** A table whose rows can be chosen by pointer or keyboard. */
export function createTable(
  { caption, columns, rows }: NonNullable<Picture['table']>,
  choose: (range: Range) => void,
): HTMLTableElement {
  const lines = rows.map((row) =>
    element(
      'tr',
      {
        tabIndex: 0,
        onclick: () => choose(row),
        onkeydown: ({ key }) => key !== 'Enter' || choose(row),
      },
      ...row.cells.map((cell) => element('td', {}, cell)),
    ),
  );
  const head = element('tr', {}, ...columns.map((name) => element('th', {}, name)));
  return element(
    'table',
    {},
    element('caption', {}, caption),
    element('thead', {}, head),
    element('tbody', {}, ...lines),
  );
}
