import { isEmpty } from './cells.js';
import { isClock, isDate } from './dates.js';
import { isGapWord, isNumber } from './numbers.js';

export type Kind = 'number' | 'time' | 'text' | 'gap' | 'empty';

/** No number or time is longer, and patterns stay quick on what is shorter. */
export const LONGEST_VALUE = 400;

export function kindOf(cell: string): Kind {
  const text = cell.trim();
  if (isEmpty(text)) return 'empty';
  if (text.length > LONGEST_VALUE) return 'text';
  if (isGapWord(text)) return 'gap';
  if (isNumber(text)) return 'number';
  return isDate(text) || isClock(text) ? 'time' : 'text';
}

export const isValue = (kind: Kind) => kind === 'number' || kind === 'time';

/** The item that occurs most; of equals, the one that occurs last. */
export function commonest<T>(items: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  let [best, most]: [T | undefined, number] = [undefined, 0];
  for (const item of items) {
    const count = (counts.get(item) ?? 0) + 1;
    counts.set(item, count);
    if (count >= most) [best, most] = [item, count];
  }
  return best;
}

/** What each column of these rows mostly holds, gaps aside. */
export function columnKinds(rows: readonly string[][], width: number): Kind[] {
  return Array.from({ length: width }, (_, column) => {
    const kinds = rows.map((cells) => kindOf(cells[column] ?? ''));
    return commonest(kinds.filter((kind) => kind !== 'gap' && kind !== 'empty')) ?? 'empty';
  });
}
