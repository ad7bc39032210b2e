// One series a line, as in the UCR archive. Lines may differ in length.
import { describe } from '@tswarp/core';
import { about, type Bytes, refusal } from '../bytes.js';
import {
  createSplitter,
  filledWidth,
  isComment,
  isEmpty,
  NONE,
  SEP_LINE,
  SUMMARY,
} from '../text/cells.js';
import { kindOf, LONGEST_VALUE } from '../text/kinds.js';
import { eachLine, sampleLines } from '../text/lines.js';
import { namesIndex, namesTime } from '../text/names.js';
import {
  isNumber,
  type Mark,
  parseNumber,
  parsePlain,
  provenMark,
  statedMark,
} from '../text/numbers.js';
import { findSeparator } from '../text/separator.js';
import { checkRoom, type CollectionOptions, type Gathered } from './collection.js';
import { namesLabel, splitLabels } from './labels.js';

/** NaN for a gap; `undefined` for a word. */
export function readNumber(cell: string, mark?: Mark): number | undefined {
  const value = parsePlain(cell, mark);
  if (!Number.isNaN(value)) return value;
  return cell.length > LONGEST_VALUE ? undefined : parseNumber(cell, mark);
}

export function notANumber(bytes: Bytes, cell: string, line: number) {
  const isDoubtful = cell.length <= LONGEST_VALUE && isNumber(cell);
  const fix = isDoubtful ? ' as the others are; give --decimal point or --decimal comma' : '';
  return refusal(bytes, `${describe(cell.trim())} is not a number${fix}`, line);
}

const JUDGED_CELLS = 1000;

const isContent = (line: string) => !isEmpty(line) && !isComment(line) && !SEP_LINE.test(line);

/** Names, or the 0, 1, 2, ... that pandas writes, perhaps beside an index or a label. */
function isHeader(cells: readonly string[], next: readonly string[] = []): boolean {
  const kinds = cells.slice(1).map(kindOf);
  if (kinds.includes('text') && !kinds.includes('number')) return true;
  if (namesLabel(cells[0]) && cells[0] !== 'y' && cells[0] !== 'Y') return true;
  const numbers = cells.filter((cell, i) => !namesLabel(cell) && (i > 0 || cell !== ''));
  if (numbers.length < 2 || numbers.some((cell, i) => cell !== String(i))) return false;
  return (
    numbers.length < cells.length ||
    (next.length > 0 && next.every((cell) => cell === '' || cell.includes('.')))
  );
}

/** `undefined` if the file is one recording: a single column, or a table with times. */
export async function readTextRows(
  bytes: Bytes,
  options: CollectionOptions,
): Promise<Gathered | undefined> {
  const sample = await sampleLines(bytes);
  const { separator } = findSeparator(sample, options);
  if (separator === NONE) return undefined;
  const splitter = createSplitter(separator);
  const split = (line: string) => splitter(line) ?? [line];
  const content = sample.filter(isContent);
  const isRow = (line: string) =>
    split(line)
      .slice(1, JUDGED_CELLS)
      .some((cell) => kindOf(cell) === 'number');
  const firstRow = Math.max(0, content.findIndex(isRow));
  // Lines of words above the rows are titles, but for a last one that has cells: the header.
  const hasNames =
    firstRow > 0 &&
    filledWidth(split(content[firstRow - 1])) >= filledWidth(split(content[firstRow])) - 1;
  const isTitle = (line: string) =>
    split(line).some((cell) => kindOf(cell) === 'text') &&
    !split(line)
      .slice(1)
      .some((cell) => kindOf(cell) === 'gap');
  const titles = content.slice(0, firstRow).every(isTitle) ? firstRow - Number(hasNames) : 0;
  const [top = [], next] = content.slice(titles, titles + 2).map(split);
  const header = (options.header ?? isHeader(top, next)) ? top : undefined;
  if (header?.some(namesTime) || (next ?? top).some((cell) => kindOf(cell) === 'time')) {
    return undefined;
  }
  const from = header && namesIndex(header[0]) ? 1 : 0;
  const proofs = [...top, ...(next ?? [])].map((cell) => provenMark(cell.slice(0, LONGEST_VALUE)));
  const mark = statedMark(options) ?? proofs.find((proof) => proof);

  const [values, lines]: [Float64Array[], number[]] = [[], []];
  const words = { first: new Map<number, string>(), last: new Map<number, string>() };
  let [samples, skip] = [0, titles + (header ? 1 : 0)];
  await eachLine(bytes, options, (text, line) => {
    if (!isContent(text)) return;
    const cells = splitter(text)?.slice(from);
    if (!cells) throw refusal(bytes, 'a quotation mark is not closed on its line', line);
    if (skip-- > 0) return;
    const row = new Float64Array(filledWidth(cells));
    for (let i = 0; i < row.length; i++) {
      const value = readNumber(cells[i], mark);
      row[i] = value ?? NaN;
      if (value !== undefined) continue;
      if (i > 0 && i < row.length - 1) throw notANumber(bytes, cells[i], line);
      words[i === 0 ? 'first' : 'last'].set(values.length, cells[i].trim());
    }
    checkRoom(bytes, values.push(row), (samples += row.length));
    lines.push(line);
  });
  if (values.length === 0) throw refusal(bytes, 'it holds no series');
  // A class of that name would have other members.
  const summaries = [...words.first].filter(([, word]) => SUMMARY.test(word));
  const hasSummary = values.length > 1 && summaries[0]?.[0] === values.length - 1;
  if (hasSummary) {
    values.pop();
    for (const end of Object.values(words)) end.delete(values.length);
  }

  const names = header?.slice(from, filledWidth(header));
  const refuseWord = (row: number, word: string) => notANumber(bytes, word, lines[row]);
  const found = splitLabels(bytes, { values, names, words }, options, refuseWord);
  const remarks = [
    titles > 0 && `skipped ${titles} line${titles === 1 ? '' : 's'} of text above the series`,
    hasSummary && `its last row, on line ${lines.at(-1)}, is a summary, and is left out`,
    !options.header &&
      header?.[0] === '0' &&
      "its first row is pandas' header, not a series; --header no keeps it",
  ];
  const notes = remarks.flatMap((remark) => (remark ? [about(bytes, remark)] : []));
  return { ...found, notes: [...notes, ...(found.notes ?? [])] };
}
