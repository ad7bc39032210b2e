import Papa from 'papaparse';
import { isGapWord } from './numbers.js';

/** Stands for any run of spaces and tabs. */
export const SPACES = ' ';
/** The separator of a file with one column. */
export const NONE = '\n';

/** Returns `undefined` if the line ends within quotes. */
export type Splitter = (line: string) => string[] | undefined;

const unquote = (cell: string) => cell.replace(/^\s*"(.*)"\s*$/s, '$1');

/** Quicker than `split` on short lines. */
function splitAt(line: string, separator: string): string[] {
  const cells = [];
  let start = 0;
  for (let end; (end = line.indexOf(separator, start)) >= 0; start = end + 1) {
    cells.push(line.slice(start, end));
  }
  cells.push(line.slice(start));
  return cells;
}

export function createSplitter(separator: string): Splitter {
  if (separator === NONE) return (line) => [line.includes('"') ? unquote(line) : line];
  if (separator === SPACES) {
    return (line) =>
      line.includes('"')
        ? line.match(/"[^"]*"|[^ \t]+/g)!.map(unquote)
        : (line.match(/[^ \t]+/g) ?? ['']);
  }
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n' });
  return (line) => {
    if (!line.includes('"')) return splitAt(line, separator);
    const tight = line.replaceAll(`${separator} "`, `${separator}"`);
    const { data, errors } = parser.parse(tight, 0, false) as Papa.ParseResult<string[]>;
    if (errors.length === 0) return data[0];
    return errors[0].code === 'MissingQuotes' ? undefined : line.split(separator);
  };
}

/** Spreadsheets that disagree on the separator leave runs of the other one behind. */
export const isEmpty = (cell: string) => /^[\s,;]*$/.test(cell);

/** The count of cells, less the empty ones at the end. */
export const filledWidth = (cells: readonly string[]) =>
  cells.findLastIndex((cell) => !isEmpty(cell)) + 1;

/** What opens a spreadsheet's last row, which holds no data. */
export const SUMMARY = /^\s*(?:grand )?(?:totals?|sum|mean|average):?\s*$/i;

/** Excel's way to state the separator. */
export const SEP_LINE = /^"?sep=(.)"?\s*$/i;

export const COMMENT = /^\s*(?:#+|\/\/|%|```)/;

/** `#N/A` opens a row, not a comment. */
export const isComment = (line: string) =>
  COMMENT.test(line) && !isGapWord(line.trim().split(/[\s,;|]/, 1)[0]);
