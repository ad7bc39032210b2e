// Weka's format. A series is a row of numeric attributes, or one relational attribute whose rows
// are its channels, as in the UEA archive. A last attribute that is not numeric is the label.
import { namesLabel } from './labels.js';
import type { CaseReader, Tag } from './tagged.js';

const ATTRIBUTE = /^('[^']*'|"[^"]*"|[^\s{]+)\s*(.*)$/s;
const NUMERIC = /^(?:numeric|real|integer)\b/i;
const LAST_CELL = /,\s*('[^']*'|"[^"]*"|[^,]*)$/;

const unquote = (cell: string) => cell.trim().replace(/^(['"])(.*)\1$/s, '$2');

export function createArffReader(tags: readonly Tag[]): CaseReader {
  const attributes = tags
    .filter(({ name }) => name === 'attribute')
    .map(({ value }) => ATTRIBUTE.exec(value)?.slice(1) ?? ['', '']);
  const isRelational = /^relational/i.test(attributes[0]?.[1] ?? '');
  const [lastName = '', lastType = 'numeric'] = attributes.at(-1) ?? [];
  const isLabelled = !NUMERIC.test(lastType) || namesLabel(unquote(lastName));
  const length = attributes.length - Number(isLabelled) - Number(isRelational);
  return (text, refuse) => {
    if (text.startsWith('{')) throw refuse('sparse rows cannot be read; save it in dense form');
    const last = isLabelled ? LAST_CELL.exec(text) : undefined;
    const label = last ? unquote(last[1]) : undefined;
    if (isLabelled && !label) throw refuse('it does not end in a comma and a label');
    const body = text.slice(0, last?.index);
    const rows = isRelational ? unquote(body).split('\\n') : [body];
    const channels = rows.map((row) => row.split(','));
    const odd = channels.find((cells) => cells.length !== length);
    if (odd) throw refuse(`it has ${odd.length} samples, and the header promises ${length}`);
    return { channels, label };
  };
}
