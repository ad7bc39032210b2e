// Lines at the top of a table that may or may not be its first sample.
import { about, type Bytes, extensionOf, refusal } from '../bytes.js';
import type { Line } from './first-row.js';
import { parseNumber } from './numbers.js';

const FEWEST_JUDGED = 10;
const SETTLE = 'give --header yes or --header no';

/** pandas calls unnamed columns 0, 1, 2, ..., after an empty cell if it writes its index. */
export function judgeNumbering(
  bytes: Bytes,
  { cells, index }: Line,
  below: readonly Line[],
): { isHeader?: boolean; note?: string } {
  const hasIndex = cells.length > 1 && cells[0] === '';
  if (below.length === 0 || cells.slice(+hasIndex).some((cell, i) => cell !== String(i))) return {};
  if (hasIndex) return { isHeader: below[0].cells[0] !== '' };
  const rest = below.flatMap((line) => line.cells).filter((cell) => /\d/.test(cell));
  const wholes = rest.filter((cell) => /^-?\d+$/.test(cell));
  // pandas writes a column's whole numbers as 2.0 if it has fractions; most other writers as 2.
  if (wholes.length === 0 && (cells.length > 2 || rest.some((cell) => /\.\d*0$/.test(cell)))) {
    return {
      isHeader: true,
      note: about(bytes, "pandas' header, not a sample; --header no keeps it", index + 1),
    };
  }
  const isMixed = wholes.length > 0 && wholes.length < rest.length;
  if ((isMixed && cells.length === 1) || !['.csv', '.xlsx'].includes(extensionOf(bytes.name)))
    return {};
  const values = below.map((line) => parseNumber(line.cells[0]) ?? NaN).filter(Number.isFinite);
  const low = values.reduce((a, b) => Math.min(a, b), Infinity);
  const high = values.reduce((a, b) => Math.max(a, b), -Infinity);
  const doubt = `${cells.slice(0, 3).join()} may be a sample or the header that pandas writes`;
  if (values.length >= FEWEST_JUDGED && Math.max(low, -high) > high - low) {
    throw refusal(bytes, `${doubt}; ${SETTLE}`, index + 1);
  }
  return {
    note: about(bytes, `${doubt}; it counts as a sample, unless you give --header yes`, index + 1),
  };
}

const UNIT = /^\s*(?:-{1,2}|[[(].*[\])]|1\/\p{L}+|10\^?-?\d+ ?\p{L}.*)?\s*$/u;

/** Units that could pass for gaps or for damaged numbers, such as `-` or `1/min`. */
export function isUnitRow({ cells }: Line, below: readonly Line[]): boolean {
  const isDash = (cell: string) => /^\s*--?\s*$/.test(cell);
  const isGapSpelling = cells.some(isDash) && below.some((line) => line.cells.some(isDash));
  return !isGapSpelling && cells.every((cell) => UNIT.test(cell) && !/^\s*\([\d.,]+\)/.test(cell));
}
