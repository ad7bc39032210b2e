import { DAY } from '../text/dates.js';
import type { Cell } from '../text/table.js';

/** A time since 1970 that may be finer than a `Date`. */
export class Moment {
  readonly ticks: bigint;
  readonly perSecond: bigint;

  constructor(ticks: bigint, perSecond: bigint) {
    this.ticks = ticks;
    this.perSecond = perSecond;
  }
}

const twoDigits = (count: number) => String(count).padStart(2, '0');

/** Neighbouring rows mostly share their date, and spelling one is slow. */
let lastDay = { day: NaN, text: '' };

/** In UTC, with every digit that it has. */
function spellMoment({ ticks, perSecond }: Moment): string {
  const fraction = ((ticks % perSecond) + perSecond) % perSecond;
  const seconds = Number((ticks - fraction) / perSecond);
  const day = Math.floor(seconds / DAY);
  if (day !== lastDay.day) {
    const date = new Date(day * DAY * 1000);
    if (Number.isNaN(date.getTime())) return '';
    lastDay = { day, text: date.toISOString().slice(0, -14) };
  }
  const rest = seconds - day * DAY;
  const clock = `${twoDigits((rest / 3600) | 0)}:${twoDigits(((rest / 60) | 0) % 60)}:${twoDigits(rest % 60)}`;
  const digits = fraction ? `.${String(fraction + perSecond).slice(1)}` : '';
  return `${lastDay.text} ${clock}${digits}`;
}

/** What a library or JSON gives, as a table's cell. Whole numbers keep every digit. */
export function toCell(value: unknown): Cell {
  if (typeof value === 'number') return value;
  if (value === null || value === undefined) return '';
  if (typeof value === 'boolean') return Number(value);
  if (typeof value === 'bigint')
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === 'string') return value.replace(/[\t\r\n]/g, ' ');
  if (value instanceof Moment) return spellMoment(value);
  if (!(value instanceof Date)) return '(nested)';
  return Number.isNaN(value.getTime())
    ? ''
    : spellMoment(new Moment(BigInt(value.getTime()), 1000n));
}
