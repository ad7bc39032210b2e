import type { Bytes } from '../bytes.js';
import type { ReadOptions } from '../dataset.js';
import { filledWidth, isEmpty } from './cells.js';
import { isClock, isDate } from './dates.js';
import { findHeading, type Heading } from './header.js';
import { columnKinds, type Kind, LONGEST_VALUE } from './kinds.js';
import { sampleLines } from './lines.js';
import { namesTime, suggestsTime } from './names.js';
import { type Mark, parseNumber, provenMark, statedMark } from './numbers.js';
import { findSeparator, type Separation } from './separator.js';

export interface TimeSource {
  /** One column, or those of a date and a clock. */
  readonly columns: readonly number[];
  readonly spelling: 'date' | 'clock' | 'number';
  /** Only its rising values suggest it: it is data if they turn out to fall. */
  readonly isInferred?: boolean;
}

/** How a text file is arranged, as far as its first lines tell. */
export interface Layout {
  readonly separator: string;
  readonly isDoubtful: boolean;
  readonly skip: number;
  readonly titles: number;
  readonly notes?: readonly string[];
  readonly names?: readonly string[];
  /** A row has at least `least` cells, and none filled beyond `width`. */
  readonly least: number;
  readonly width: number;
  readonly kinds: readonly Kind[];
  readonly marks: readonly (Mark | undefined)[];
  /** Columns in which `1.234` may mean thousands. */
  readonly unsure: readonly boolean[];
  readonly time?: TimeSource;
  readonly isOneLine: boolean;
}

const JUDGED_CELLS = 6000;
/** Fewer rising values may well be chance. */
export const FEWEST_RISING = 5;

function decimalMarks(columns: string[][], kinds: Kind[], separator: string, options: ReadOptions) {
  const stated = statedMark(options);
  const proofs = columns.map((cells, i) =>
    kinds[i] === 'number' && !stated ? cells.map(provenMark).filter((mark) => mark) : [],
  );
  const majority = (marks: (Mark | undefined)[]): Mark | undefined =>
    marks.length === 0
      ? undefined
      : marks.filter((mark) => mark === ',').length * 2 > marks.length
        ? ','
        : '.';
  const common = stated ?? majority(proofs.flat());
  const marks = proofs.map((own) => majority(own) ?? common);
  // Semicolons, or "987" among the values, suggest a writer to whom "1.234" is a whole number.
  const unsure = columns.map(
    (cells) => !common && (separator === ';' || cells.some((cell) => /^-?\d{3}$/.test(cell))),
  );
  return { marks, unsure };
}

function findTime(
  columns: string[][],
  { kinds, names, marks, isDoubtful }: Omit<Layout, 'time'>,
): TimeSource | undefined {
  const all = columns.map((_, i) => i);
  const isNamed = (i: number) => namesTime(names?.[i] ?? '');
  const mostly = (i: number, test: (cell: string) => boolean) =>
    columns[i].filter(test).length * 2 > columns[i].length;
  const timed = all.filter((i) => kinds[i] === 'time').sort((a, b) => +isNamed(b) - +isNamed(a));
  // "18.00.00" is a clock, though "10.11.12" could be a date.
  const isClockColumn = (i: number) =>
    mostly(i, isClock) && (!columns[i].every(isDate) || /^time$/i.test(names?.[i] ?? ''));
  const clock = timed.find(isClockColumn);
  const compact = all.find(
    (i) => clock !== undefined && kinds[i] === 'number' && isNamed(i) && mostly(i, isDate),
  );
  const date = timed.find((i) => !isClockColumn(i)) ?? compact;
  if (date !== undefined) {
    const isJoined = clock !== undefined && !mostly(date, (cell) => cell.includes(':'));
    return { columns: isJoined ? [date, clock] : [date], spelling: 'date' };
  }
  const numeric = all.filter((i) => kinds[i] === 'number');
  const named = numeric.find(isNamed);
  if (named !== undefined && columns.length > 1) return { columns: [named], spelling: 'number' };
  if (clock !== undefined) return { columns: [clock], spelling: 'clock' };
  const unknown = all.find((i) => kinds[i] === 'text' && isNamed(i));
  if (unknown !== undefined) return { columns: [unknown], spelling: 'date' };

  const rises = (i: number) => {
    const values = columns[i].map((cell) => parseNumber(cell, marks[i]) ?? NaN);
    return (
      values.every((value, k) => k === 0 || value >= values[k - 1]) && values.at(-1)! > values[0]
    );
  };
  const isCandidate = (i: number) =>
    names
      ? suggestsTime(names[i])
      : i === 0 && columns[0].length >= FEWEST_RISING * (isDoubtful ? 4 : 1);
  const rising = numeric.length > 1 ? numeric.find((i) => isCandidate(i) && rises(i)) : undefined;
  return rising === undefined
    ? undefined
    : { columns: [rising], spelling: 'number', isInferred: true };
}

export async function findLayout(bytes: Bytes, options: ReadOptions): Promise<Layout> {
  const sample = await sampleLines(bytes);
  const separation = findSeparator(sample, options);
  const heading = findHeading(bytes, sample, separation.separator, options.header);
  const { names, rows } = heading;
  const isOneLine = rows.length === 1 && (!names || filledWidth(names) === 1);
  return layoutOf(heading, separation, options, isOneLine);
}

export function layoutOf(
  { names, skip, titles, rows, notes }: Heading,
  { separator, isDoubtful = false }: Separation,
  options: ReadOptions,
  isOneLine: boolean,
): Layout {
  const model = names ?? rows[0];
  // One long line is judged as the column that it stands for.
  const table = isOneLine || options.flat ? rows.flat().map((cell) => [cell]) : rows;
  const width = table === rows ? model.length : 1;
  const step = Math.ceil(table.length / Math.max(20, JUDGED_CELLS / Math.max(width, 20)));
  const judged = table.filter((_, i) => i % step === 0);
  const columns = Array.from({ length: width }, (_, i) =>
    judged
      .map((cells) => (cells[i] ?? '').trim().slice(0, LONGEST_VALUE))
      .filter((cell) => !isEmpty(cell)),
  );
  const kinds = columnKinds(judged, width);
  const marks = decimalMarks(columns, kinds, separator, options);
  const least = filledWidth(model);
  const layout = {
    separator,
    isDoubtful,
    skip,
    titles,
    notes,
    names,
    least,
    width,
    kinds,
    isOneLine,
    ...marks,
  };
  return { ...layout, time: findTime(columns, layout) };
}
