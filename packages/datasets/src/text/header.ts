// Finds where a table's rows begin, and what its columns are called.
import { type Bytes, refusal } from '../bytes.js';
import { COMMENT, createSplitter, filledWidth, isComment, isEmpty, NONE, SPACES } from './cells.js';
import { columnKinds, commonest, isValue, type Kind, kindOf } from './kinds.js';

interface Line {
  /** Counted from 0. */
  readonly index: number;
  readonly text: string;
  readonly cells: string[];
}

export interface Heading {
  readonly names?: string[];
  /** The lines to pass over. */
  readonly skip: number;
  /** The lines among them that are neither the header, nor comments, nor blank. */
  readonly titles: number;
  /** The rows in the sample, as cells. */
  readonly rows: string[][];
}

const JUDGED_CELLS = 4000;

const kindsOf = ({ cells }: Line) => cells.slice(0, JUDGED_CELLS).map(kindOf);
const holdsValue = ({ cells }: Line) => cells.some((cell) => isValue(kindOf(cell)));
const isAllValues = (line: Line) => !kindsOf(line).includes('text');

/** Whether a line has the cells that the body's rows have. */
function fits(line: Line, body: readonly Kind[]): boolean {
  if (line.cells.length < body.findLastIndex(isValue) + 1) return false;
  const kinds = kindsOf(line);
  const isRight = (kind: Kind, i: number) =>
    !isValue(kind) || [kind, 'gap', 'empty', undefined].includes(kinds[i]);
  return (
    body.every(isRight) &&
    kinds.some((kind, i) => kind === 'gap' || (isValue(kind) && kind === body[i]))
  );
}

/** pandas calls unnamed columns 0, 1, 2, ..., after an empty cell if it writes its index. */
function isNumbering({ cells }: Line, next?: Line): boolean {
  const hasIndex = cells.length > 1 && cells[0] === '';
  const isCount = cells.slice(hasIndex ? 1 : 0).every((cell, i) => cell === String(i));
  if (!isCount || !next) return false;
  return hasIndex
    ? next.cells[0] !== ''
    : cells.length > 2 && next.cells.every((cell) => cell.includes('.'));
}

/** Of a header and a row of units or of groups, the header has the more, and the longer, names. */
function richness({ cells }: Line): number {
  const names = new Set(cells.filter((cell) => /[\p{L}\d]/u.test(cell) && !/^\s*[[(]/.test(cell)));
  return names.size * 1e6 + [...names].join('').length;
}

function namesInComment(comment: string, separator: string, width: number): string[] | undefined {
  const text = comment.replace(COMMENT, '');
  // Some loggers write a format string: "%int(Time),%float(X)".
  const typed = Array.from(text.matchAll(/%\w+\((\w+)\)/g), (match) => match[1]);
  const cells = typed.length > 0 ? typed : (createSplitter(separator)(text) ?? []);
  const isNames = cells.slice(0, width).every((cell) => !isValue(kindOf(cell)));
  return width > 1 && filledWidth(cells) === width && isNames ? cells : undefined;
}

/** The names on a line, if it can head rows like `row`. */
function namesOn({ text, cells }: Line, row: Line, separator: string): string[] | undefined {
  if (separator !== SPACES) return cells.length > 1 || separator === NONE ? cells : undefined;
  const width = row.cells.length;
  // Names may hold single spaces, and R gives its row names no heading.
  const ways = [
    cells,
    text.trim().split(/\t+| {2,}/),
    text.match(/\S+(?: [[(][^\])]*[\])])?/g) ?? [],
  ];
  if (/^\s*"/.test(row.text)) ways.push(['', ...cells]);
  return ways.find((names) => names.length === width);
}

export function findHeading(bytes: Bytes, sample: readonly string[], separator: string): Heading {
  const split = createSplitter(separator);
  const lines = sample
    .map((text, index) => ({ index, text, cells: split(text) ?? [text] }))
    .filter(
      ({ text, cells }) => !isComment(text) && !cells.every(isEmpty) && !/^"?sep=/i.test(text),
    );
  const tail = lines.slice(
    -Math.ceil(JUDGED_CELLS / Math.max(40, lines.at(-1)?.cells.length ?? 0)),
  );
  const judged = (tail.some(holdsValue) ? tail : lines.slice(0, 200)).filter(holdsValue);
  const width = commonest(judged.map(({ cells }) => cells.length));
  if (!width) {
    const line = lines.at(lines.length > 1 ? 1 : 0);
    const example = line
      ? `; line ${line.index + 1} is ${JSON.stringify(line.text.slice(0, 60))}`
      : '';
    throw refusal(bytes, `it holds no numbers${example}`);
  }
  const bodyRows = judged.map(({ cells }) => cells).filter((cells) => cells.length === width);
  const body = columnKinds(
    bodyRows.slice(bodyRows.length > 1 ? 1 : 0),
    Math.min(width, JUDGED_CELLS),
  );

  let first = lines.findIndex((line) => fits(line, body));
  if (first < 0) first = lines.indexOf(judged[0]);
  const isNumbered = isNumbering(lines[first], lines[first + 1]);
  if (isNumbered) first++;
  // A damaged first row is still a row: reading it reports the damage.
  const isRow = (at: number) => {
    const line = lines[at];
    const isHeaded = at > 0 && lines[at - 1].cells.length === width;
    if (separator === NONE)
      return (
        (isHeaded ? /(^|\s)[+-]?\d[\d.,]*\s*$|^\s*[+-]?\d/ : /^[\s\d.,+-]+\S?$/).test(line.text) &&
        kindOf(line.text) !== 'time'
      );
    if (!holdsValue(line)) return false;
    const kinds = kindsOf(line);
    const agreeing = body.filter((kind, i) => isValue(kind) && kinds[i] === kind).length;
    if (body[0] === 'time' && kinds[0] === 'text' && !isHeaded) return false;
    return isAllValues(line) || (agreeing > 0 && line.cells.length === width);
  };
  while (!isNumbered && first > 0 && isRow(first - 1)) first--;

  const row = lines[first];
  const [upper, lower] = [lines[first - 2], lines[first - 1]];
  const isUpper =
    upper &&
    separator !== NONE &&
    upper.index + 1 === lower.index &&
    upper.cells.length === lower.cells.length &&
    !holdsValue(upper) &&
    richness(upper) > richness(lower);
  const header = isUpper ? upper : lower;
  const written = header && namesOn(header, row, separator);
  if (
    !written &&
    kindsOf(row).some((kind, i) => kind === 'text' && isValue(body[i])) &&
    width > 1
  ) {
    const cause = 'it mixes words and numbers, so it is neither a header nor a row';
    throw refusal(bytes, `${cause}; correct it, or start it with # to skip it`, row.index + 1);
  }
  const comment = sample.slice(0, row.index).findLast(isComment);
  const commented = comment
    ? namesInComment(comment, separator, filledWidth(row.cells))
    : undefined;
  // A title with a comma in it is no header for rows of another width.
  const isDetached =
    written &&
    header.index + 1 < row.index &&
    !isUpper &&
    filledWidth(written) < filledWidth(row.cells);
  const names = isDetached ? commented : (written ?? commented);
  const isHeaded = names !== undefined && names === written;
  return {
    names: names?.map((name) => (isEmpty(name) ? '' : name.trim().replace(/\s+/g, ' '))),
    skip: isHeaded ? lower.index + 1 : row.index,
    titles: first - (isHeaded ? 1 : 0),
    rows: lines.slice(first).map(({ cells }) => cells),
  };
}
