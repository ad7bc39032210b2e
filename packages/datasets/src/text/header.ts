import { about, type Bytes, refusal } from '../bytes.js';
import {
  COMMENT,
  createSplitter,
  filledWidth,
  isComment,
  isEmpty,
  NONE,
  SEP_LINE,
  SPACES,
} from './cells.js';
import { findFirstRow, holdsValue, type Line } from './first-row.js';
import { isValue, kindOf } from './kinds.js';

export interface Heading {
  readonly names?: readonly string[];
  readonly notes?: readonly string[];
  /** The lines to pass over. */
  readonly skip: number;
  /** The lines among them that are neither the header, nor comments, nor blank. */
  readonly titles: number;
  /** The rows in the sample, as cells. */
  readonly rows: string[][];
}

/** Such as `mV`, `°C` or `(m/s)`. */
const UNIT_WORD = /^\s*(?:[[(].*|\S{1,3}|\S+\/\S+)\s*$/;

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

/** The names in the two lines above the first row. */
function writtenNames(upper: Line | undefined, lower: Line, row: Line, separator: string) {
  const isPair = upper?.index === lower.index - 1 && upper.cells.length === lower.cells.length;
  if (isPair && separator !== NONE && !holdsValue(upper) && richness(upper) > richness(lower)) {
    return namesOn(upper, row, separator);
  }
  const names = namesOn(lower, row, separator);
  if (!names || lower.index + 1 === row.index) return names;
  // Set apart from the rows, it is a title if it is too narrow, or reads like a phrase.
  const isPhrase = separator === NONE && /\S \p{L}/u.test(lower.text);
  return isPhrase || filledWidth(names) < filledWidth(row.cells) ? undefined : names;
}

/** Tells titles, the header and the rows apart. */
export function findHeading(
  bytes: Bytes,
  sample: readonly string[],
  separator: string,
  header?: boolean,
): Heading {
  const split = createSplitter(separator);
  const lines = sample
    .map((text, index) => ({ index, text, cells: split(text) ?? [text] }))
    .filter(({ text, cells }) => !isComment(text) && !cells.every(isEmpty) && !SEP_LINE.test(text));
  const { first, isMixed, hasUnits, note } = findFirstRow(bytes, lines, header);
  const [row, above] = [lines[first], lines[first - 1]];
  const upper = lines[first - 2];
  const isUnderName =
    upper?.index === above?.index - 1 &&
    separator === NONE &&
    (hasUnits || UNIT_WORD.test(above.text));
  const written = isUnderName ? upper.cells : above && writtenNames(upper, above, row, separator);
  if (header === false && written) {
    throw refusal(bytes, 'it holds names, though --header no was given', above.index + 1);
  }
  if (isMixed && !written) {
    const cause = 'it mixes words and numbers, so it is neither a header nor a row';
    throw refusal(bytes, `${cause}; correct it, or start it with # to skip it`, row.index + 1);
  }
  const comment = sample.slice(0, row.index).findLast(isComment) ?? '';
  const names = written ?? namesInComment(comment, separator, filledWidth(row.cells));
  let skip = written ? above.index + 1 : row.index;
  // Quotes are how a lone empty cell is told from a blank line.
  while (!above && sample[skip - 1] === '""') skip--;
  const notes = note ? [note] : [];
  // A blank line is how a spreadsheet saves an empty cell, but one under the header is mere spacing.
  const isBlank = (line: string) => line.trim() === '' || (separator !== NONE && isEmpty(line));
  const isSpaced = skip < row.index && sample.slice(skip, row.index).every(isBlank);
  const hasBlankGaps = sample.slice(row.index, lines.at(-1)!.index).some(isBlank);
  if (isSpaced && !hasBlankGaps) {
    if (separator === NONE || sample[skip].trim() !== '') {
      notes.push(
        about(bytes, 'an empty line under the header, skipped; write NaN if it is a gap', skip + 1),
      );
    }
    skip = row.index;
  }
  return {
    notes,
    names: names?.map((name) => (isEmpty(name) ? '' : name.trim().replace(/\s+/g, ' '))),
    skip,
    titles: first - (written ? 1 : 0),
    rows: lines.slice(first).map(({ cells }) => cells),
  };
}
