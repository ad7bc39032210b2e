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

/** In UTC, with every digit that it has. */
function spellMoment({ ticks, perSecond }: Moment): string {
  const fraction = ((ticks % perSecond) + perSecond) % perSecond;
  const date = new Date(Number((ticks - fraction) / perSecond) * 1000);
  if (Number.isNaN(date.getTime())) return '';
  const digits = fraction
    ? `.${String(fraction + perSecond)
        .slice(1)
        .replace(/0+$/, '')}`
    : '';
  return date.toISOString().slice(0, -5).replace('T', ' ') + digits;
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
