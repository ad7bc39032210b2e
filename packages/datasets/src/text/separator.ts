import type { ReadOptions } from '../dataset.js';
import { createSplitter, isComment, isEmpty, NONE, SPACES } from './cells.js';
import { isValue, kindOf } from './kinds.js';
import { isNumber } from './numbers.js';

/** In order of trust: a comma or a space may also lie within a number or a date. */
const CANDIDATES = ['\t', ';', '|', ',', SPACES];

const JUDGED_LINES = 60;
const JUDGED_CELLS = 40;

export interface Separation {
  readonly separator: string;
  /** The lines could as well be numbers with a decimal comma. */
  readonly isDoubtful?: boolean;
}

function judge(lines: readonly string[], separator: string) {
  const split = createSplitter(separator);
  const rows = lines.map((line) => (split(line) ?? []).slice(0, JUDGED_CELLS).map(kindOf));
  const fitting = rows.filter((kinds) => kinds.length > 1 && kinds.some(isValue));
  const clean = fitting.filter((kinds) => !kinds.includes('text'));
  return { separator, fitting: fitting.length, clean: clean.length };
}

/** Lines such as `12,5` and `1 250` are two numbers or one; `heading` stands just above them. */
function isOneNumber(lines: readonly string[], separator: string, heading?: string): boolean {
  if (heading !== undefined) return !heading.trim().includes(separator);
  const second = separator === ',' ? /,0\d|^\s*-0,|,\d{3}\.|\.\d{3},\d\d?$/ : / 0\d\d/;
  return lines.some(
    (line) => second.test(line) && !/\.\d+,\d+\./.test(line) && !/^[\d.]+,\d{3}\.\d+$/.test(line),
  );
}

export function findSeparator(sample: readonly string[], options: ReadOptions): Separation {
  const stated = options.separator ?? /^"?sep=(.)"?\s*$/i.exec(sample[0])?.[1];
  if (stated) return { separator: stated };
  const content = sample.filter((line) => !isEmpty(line) && !isComment(line));
  const lines = content.filter((line) => /\d/.test(line)).slice(-JUDGED_LINES);
  const verdicts = CANDIDATES.map((separator) => judge(lines, separator));
  const alone = lines.filter((line) => isValue(kindOf(line)));
  const most = Math.max(...verdicts.map(({ fitting }) => fitting));
  // Titles may outnumber the rows of a short file, so a count of clean rows goes first.
  const cleanest = verdicts.reduce((best, other) => (other.clean > best.clean ? other : best));
  const best = cleanest.clean * 2 > most ? cleanest : verdicts.find((v) => v.fitting * 2 > most);
  if (!best || best.fitting * 2 <= alone.length) return { separator: NONE };
  const { separator } = best;
  const numbers = alone.filter((line) => line.includes(separator));
  if (numbers.length < best.clean || numbers.length === 0) return { separator };

  const heading = content[content.findIndex((line) => isValue(kindOf(line))) - 1];
  const isMixed = alone.length > numbers.length && numbers.every(isNumber);
  const isSingle =
    (separator === ',' && options.decimal === 'comma') ||
    (numbers.every(isNumber) ? isOneNumber(numbers, separator, heading) : separator === SPACES);
  if (isSingle || (isMixed && heading === undefined && options.decimal)) return { separator: NONE };
  return { separator, isDoubtful: separator === ',' && heading === undefined };
}
