import type { DateOrder } from '../dataset.js';

export const DAY = 86_400;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;
const NUMERIC_DATE = /^(\d{4}|\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d?)$/;
const YEAR_MONTH = /^(\d{4})[-/](\d\d?)$|^(\d{4})(\d\d)(\d\d)$/;
const NAMED_DATE = /^(?:(\d{1,4})\.?[-/ ]?)?([a-z]{3,9})\.?[-/ ](?:(\d\d?),?[-/ ])?(\d{4}|\d\d?)$/i;
const CLOCK =
  /^(\d+)[:.](\d\d)(?:[:.](\d\d))?([.,]\d+)? ?(?:([ap])m)? ?(?:z|utc|gmt)? ?(?:([+-])(\d\d?):?(\d\d)?)?$/i;
const PLAIN_CLOCK = /^\d\d:[0-5]\d:[0-5]\dZ?$/;
/** Where the clock begins, after a date. */
const BEFORE_CLOCK = /(?:,? +|T|_)(?=\d\d?(?::\d\d|\.\d\d\.\d\d(?!\d)))/;

type Fields = readonly [year: string, month: string | number, day: string | number];

/** `order` counts only where the spelling leaves it open. */
function dateFields(text: string, order: DateOrder): Fields | undefined {
  const [, a, , b, c] = NUMERIC_DATE.exec(text) ?? [];
  if (a) {
    if (a.length === 4) return [a, b, c];
    if (order === 'ymd') return c.length === 4 ? undefined : [a, b, c];
    return c.length === 1 ? undefined : order === 'dmy' ? [c, b, a] : [c, a, b];
  }
  const short = YEAR_MONTH.exec(text);
  if (short) return short[1] ? [short[1], short[2], 1] : [short[3], short[4], short[5]];
  const [, before, name, after, last] = NAMED_DATE.exec(text.replace(WEEKDAY, '')) ?? [];
  const month = MONTHS.indexOf(name?.slice(0, 3).toLowerCase()) + 1;
  if (month === 0) return undefined;
  if (before?.length === 4) return [before, month, last];
  // "Jan-24" may be a day or a year.
  return before || after || last.length === 4 ? [last, month, before ?? after ?? 1] : undefined;
}

/** Seconds since 1970, or NaN. */
function parseDate(text: string, order: DateOrder): number {
  const fields = dateFields(text, order);
  if (!fields) return NaN;
  const [written, month, day] = fields.map(Number);
  // Two-digit years as POSIX reads them.
  const year = fields[0].length > 2 ? written : written + (written < 69 ? 2000 : 1900);
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day
    ? date.getTime() / 1000
    : NaN;
}

const twoDigits = (text: string, at: number) =>
  10 * (text.charCodeAt(at) & 15) + (text.charCodeAt(at + 1) & 15);

/** Seconds since midnight, less any zone's offset, or NaN. */
export function parseClock(text: string): number {
  if (PLAIN_CLOCK.test(text)) {
    return 3600 * twoDigits(text, 0) + 60 * twoDigits(text, 3) + twoDigits(text, 6);
  }
  const match = CLOCK.exec(text);
  if (!match) return NaN;
  const [, hour, minute, second = 0, fraction, half, sign, zoneHours, zoneMinutes = 0] = match;
  if (+minute > 59 || +second > 60) return NaN;
  const hours = half ? (+hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : +hour;
  const zone = sign ? (sign === '-' ? -60 : 60) * (60 * +zoneHours + +zoneMinutes) : 0;
  return 3600 * hours + 60 * +minute + +second + (fraction ? +`.${fraction.slice(1)}` : 0) - zone;
}

/** Reads dates, with or without a clock, as seconds since 1970. A time with no zone counts as UTC. */
export function createDateParser(order: DateOrder): (text: string) => number {
  // Neighbouring rows mostly share their date.
  let [prefix, midnight] = ['\n', NaN];
  return (text) => {
    if (text.slice(0, prefix.length) === prefix)
      return midnight + parseClock(text.slice(prefix.length));
    const match = BEFORE_CLOCK.exec(text);
    if (!match) return parseDate(text, order);
    prefix = text.slice(0, match.index + match[0].length);
    midnight = parseDate(text.slice(0, match.index), order);
    return midnight + parseClock(text.slice(prefix.length));
  };
}

export const DATE_ORDERS: readonly DateOrder[] = ['dmy', 'mdy', 'ymd'];

export const isDate = (cell: string) =>
  DATE_ORDERS.some((order) => !Number.isNaN(createDateParser(order)(cell)));

export const isClock = (cell: string) =>
  /:|^\d\d?\.\d\d\.\d\d$/.test(cell) && !Number.isNaN(parseClock(cell));
