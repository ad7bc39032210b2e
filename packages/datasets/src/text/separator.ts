import type { ReadOptions } from '../dataset.js';
import { createSplitter, isComment, isEmpty, NONE, SEP_LINE, SPACES } from './cells.js';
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

/** Titles may outnumber the rows of a short file, so only lines with values have a say. */
function bestCandidate(lines: readonly string[]) {
  const verdicts = CANDIDATES.map((separator) => judge(lines, separator));
  const half = Math.max(...verdicts.map(({ fitting }) => fitting)) / 2;
  const cleanest = verdicts.reduce((best, other) => (other.clean > best.clean ? other : best));
  return cleanest.clean > half ? cleanest : verdicts.find(({ fitting }) => fitting > half);
}

/** No second number would be written as in `12,05` or `1 050`, and no first as in `-0,5`. */
const ONE_NUMBER = /^\s*-0,|^[^.]*\d[, ]0\d/;

export function findSeparator(sample: readonly string[], options: ReadOptions): Separation {
  const stated = options.separator ?? SEP_LINE.exec(sample[0])?.[1];
  if (stated) return { separator: stated };
  const content = sample.filter((line) => !isEmpty(line) && !isComment(line));
  const lines = content.filter((line) => /\d/.test(line)).slice(-JUDGED_LINES);
  const isOneValue = (line: string) => isValue(kindOf(line));
  const [best, whole] = [bestCandidate(lines), lines.filter(isOneValue)];
  if (!best || best.fitting * 2 <= whole.length) return { separator: NONE };
  const { separator } = best;
  const twofold = whole.filter((line) => line.includes(separator));
  if (twofold.length === 0 || twofold.length < best.clean) return { separator };

  // Every row, such as `12,5` or `1 250`, may be one value or several.
  if (!twofold.every(isNumber)) return { separator: separator === SPACES ? NONE : separator };
  if (separator === ',' && options.decimal === 'comma') return { separator: NONE };
  const heading = content[content.findIndex(isOneValue) - 1]?.trim();
  if (heading) return { separator: heading.includes(separator) ? separator : NONE };
  if (twofold.some((line) => ONE_NUMBER.test(line))) return { separator: NONE };
  return { separator, isDoubtful: separator === ',' && !options.decimal };
}
