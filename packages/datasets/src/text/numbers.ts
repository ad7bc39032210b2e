import type { ReadOptions } from '../dataset.js';

export type Mark = '.' | ',';

export const statedMark = ({ decimal }: ReadOptions): Mark | undefined =>
  decimal && (decimal === 'comma' ? ',' : '.');

const GAP_WORD =
  /^(?:NA|na|--?|\?|\.)$|^(?:[+-]?[Nn]a[Nn]|NAN|[Nn]\/[Aa]|<NA>|[Nn]ull|NULL|[Nn]one|missing|#N\/A|#(?:DIV\/0|VALUE|NUM|REF|NULL)!|#NAME\?)$/;
const INFINITY = /^([+-]?)inf(?:inity)?$/i;

export const isGapWord = (cell: string) => GAP_WORD.test(cell);

const spelling = (mark: string, group: string) =>
  new RegExp(
    `^([+-]?)(\\d*|[1-9]\\d{0,2}(?:[${group}' ’]\\d{3})+)(?:[${mark}](\\d*))?(?:[eEdD]([+-]?\\d+))?( ?%)?$`,
  );

const SPELLINGS = { '.': spelling('.', ','), ',': spelling(',', '.') };

/** Drops what does not change a value: width, the kind of space or minus, a currency sign. */
const tidy = (cell: string) =>
  cell
    .trim()
    .replace(/[\uff0b-\uff19\u00a0\u2009\u202f]/g, (character) => character.normalize('NFKC'))
    .replace('\u2212', '-')
    .replace(/^([+-]?)\p{Sc} ?(?=.)|(?<=\d) ?\p{Sc}$/u, '$1');

function parseWith(text: string, mark: Mark): number | undefined {
  const [, sign, whole, fraction = '', exponent = '0', percent] = SPELLINGS[mark].exec(text) ?? [];
  if (!whole && !fraction) return undefined;
  const power = Number(exponent) - (percent ? 2 : 0);
  return Number(`${sign}${whole.replace(/\D/g, '')}.${fraction}e${power}`);
}

/** The decimal mark that a cell proves, being a number under that one alone. */
export function provenMark(cell: string): Mark | undefined {
  const text = tidy(cell);
  const [isPoint, isComma] = [SPELLINGS['.'].test(text), SPELLINGS[','].test(text)];
  if (isPoint === isComma || !/\d/.test(text)) return undefined;
  return isPoint ? '.' : ',';
}

/**
 * A cell's value, NaN for a gap, or `undefined` if it is no number.
 * With no mark known, `1.234` has a decimal point, and `1,234` is not read.
 */
export function parseNumber(cell: string, mark?: Mark): number | undefined {
  const text = tidy(cell);
  if (text === '' || isGapWord(text)) return NaN;
  const infinity = INFINITY.exec(text);
  if (infinity) return infinity[1] === '-' ? -Infinity : Infinity;
  mark ??= text.includes(',') ? provenMark(text) : '.';
  return mark && parseWith(text, mark);
}

/** Whether a cell is a number or a word for a gap, under either mark. */
export const isNumber = (cell: string) =>
  cell.trim() !== '' && (parseNumber(cell, '.') ?? parseNumber(cell, ',')) !== undefined;

const POWERS = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const [ZERO, MINUS, POINT, COMMA] = [48, 45, 46, 44];

/**
 * The value of a plainly written cell; NaN leaves it to `parseNumber`.
 * Digits below 2^53 over a power of ten up to 10^22 round once, so exactly (Clinger 1990).
 */
export function parsePlain(cell: string, mark?: Mark): number {
  const markCode = mark === ',' ? COMMA : POINT;
  const first = cell.charCodeAt(0) === MINUS ? 1 : 0;
  if (cell.length - first <= 16) {
    let [digits, markAt, i] = [0, -1, first];
    for (; i < cell.length; i++) {
      const code = cell.charCodeAt(i);
      if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
      else if (code === markCode && markAt < 0) markAt = i;
      else break;
    }
    if (i === cell.length && digits < 2 ** 53) {
      if (i - first === (markAt < 0 ? 0 : 1)) return NaN;
      const value = markAt < 0 ? digits : digits / POWERS[i - markAt - 1];
      return first ? -value : value;
    }
  }
  if (mark === ',' && cell.includes('.')) return NaN;
  const text = mark === ',' ? cell.replace(',', '.') : cell;
  const value = Number(text);
  // Number() also takes blanks, and integers in other bases.
  return Number.isInteger(value) && !/^[^xXbBoO]*\d[^xXbBoO]*$/.test(text.slice(0, 64))
    ? NaN
    : value;
}
