// Finds where a table's rows begin, by what the rows further down look like.
import { type Bytes, refusal } from '../bytes.js';
import { isUnitRow, judgeNumbering } from './first-line.js';
import { columnKinds, commonest, isValue, type Kind, kindOf } from './kinds.js';

/** A line that is neither blank nor a comment. */
export interface Line {
  /** Counted from 0. */
  readonly index: number;
  readonly text: string;
  readonly cells: string[];
}

interface Body {
  readonly width: number;
  readonly kinds: readonly Kind[];
}

const JUDGED_CELLS = 4000;
const JUDGED_LINES = 100;

const kindsOf = ({ cells }: Line) => cells.slice(0, JUDGED_CELLS).map(kindOf);

export const holdsValue = ({ cells }: Line) => cells.some((cell) => isValue(kindOf(cell)));

const holdsGap = (line: Line) => kindsOf(line).includes('gap');

function findBody(bytes: Bytes, lines: readonly Line[]): Body {
  const count = Math.min(JUDGED_LINES, JUDGED_CELLS / (lines.at(-1)?.cells.length ?? 1));
  const last = lines.findLastIndex(holdsValue);
  // A recording may open with a long run of gaps.
  const end = last < 0 ? lines.length : last + 1;
  const judged = lines
    .slice(Math.max(0, end - Math.ceil(count)), end)
    .filter(last < 0 ? holdsGap : holdsValue);
  const width = commonest(judged.map(({ cells }) => cells.length));
  if (!width) {
    const line = lines[1] ?? lines[0];
    const example = line && `; line ${line.index + 1} is ${JSON.stringify(line.text.slice(0, 60))}`;
    throw refusal(bytes, `it holds no numbers${example ?? ''}`);
  }
  const rows = judged.map(({ cells }) => cells).filter((cells) => cells.length === width);
  // The first may be a header with numbers in it.
  const kinds = columnKinds(rows.length > 1 ? rows.slice(1) : rows, Math.min(width, JUDGED_CELLS));
  return { width, kinds };
}

const agrees = (kinds: readonly Kind[], body: Body) =>
  kinds.some((kind, i) => isValue(kind) && kind === body.kinds[i]);

const hasWordForValue = (kinds: readonly Kind[], body: Body) =>
  kinds.some(
    (kind, i) => isValue(body.kinds[i]) && ![body.kinds[i], 'gap', 'empty'].includes(kind),
  );

function isSoundRow(line: Line, body: Body): boolean {
  if (line.cells.length <= body.kinds.findLastIndex(isValue)) return false;
  const kinds = kindsOf(line);
  const isAllGaps = kinds.every((kind) => kind === 'gap') && !body.kinds.includes('time');
  return isAllGaps || (agrees(kinds, body) && !hasWordForValue(kinds, body));
}

/** A damaged first row must not pass for a title: it stays a row, and reading it reports it. */
function isDamagedRow(line: Line, above: Line | undefined, body: Body): boolean {
  const isHeaded = above?.cells.length === body.width;
  const kinds = kindsOf(line);
  if (body.width === 1) {
    // "Sensor 1" and "12 lead" are names, unless a name stands above them.
    const damaged = isHeaded ? /(^|\s)[+-]?\d[\d.,]*$|^[+-]?\d/ : /^[\s\d.,+-]+\S?$|\d[.,]\d+$/;
    return kinds[0] !== 'time' && damaged.test(line.text.trim().slice(0, 200));
  }
  if (!kinds.some(isValue)) return false;
  if (body.kinds[0] === 'time' && kinds[0] === 'text' && !isHeaded) return false;
  return !kinds.includes('text') || (agrees(kinds, body) && line.cells.length === body.width);
}

/** Its place among `lines`, and whether it has words where the other rows have values. */
export function findFirstRow(bytes: Bytes, lines: readonly Line[], header?: boolean) {
  const body = findBody(bytes, lines);
  let first = lines.findIndex((line) => isSoundRow(line, body));
  if (first < 0) first = lines.findIndex((line) => holdsValue(line) || holdsGap(line));
  const isTop = first === 0 && lines.length > 1;
  const { isHeader, note } =
    header === undefined && (isTop || lines[first].cells[0] === '')
      ? judgeNumbering(bytes, lines[first], lines.slice(first + 1))
      : { isHeader: header && isTop, note: undefined };
  if (isHeader) first++;
  else while (first > 0 && isDamagedRow(lines[first - 1], lines[first - 2], body)) first--;
  const hasUnits =
    first > 0 && first + 1 < lines.length && isUnitRow(lines[first], lines.slice(first + 1));
  if (hasUnits) first++;
  const isMixed = body.width > 1 && hasWordForValue(kindsOf(lines[first]), body);
  return { first, isMixed, hasUnits, note };
}
