import type { Column } from '../dataset.js';
import { FEWEST_RISING, type Layout } from './layout.js';
import { namesIndex, namesTime, suggestsIndex, suggestsTime } from './names.js';
import type { Table } from './table.js';

export interface Role {
  readonly role: Column['role'];
  /** Its values suggested the role; its name did not settle it. */
  readonly isInferred?: boolean;
}

/** Tells times and running indices from values. */
export function findRoles(layout: Layout, { store, readers }: Table): Role[] {
  const { names, kinds, time, isDoubtful } = layout;
  const isEnough = store.length >= (names ? 3 : FEWEST_RISING) * (isDoubtful ? 4 : 1);

  /** Whether every step of a column passes, and it ends above its start. */
  function steps(column: number, passes: (step: number) => boolean): boolean {
    let before: number | undefined;
    const test = (value: number) => {
      const step = value - (before ?? value - 1);
      before = value;
      return passes(step);
    };
    return store.every(column, test) && before! > store.value(column, 0);
  }

  function certainRole(column: number): Column['role'] {
    if (kinds[column] === 'time' || (time?.columns.includes(column) && !time.isInferred))
      return 'time';
    const { hasNumbers, fault } = readers[column];
    if (!hasNumbers) return fault ? 'text' : 'empty';
    if (!names) return 'values';
    if (namesTime(names[column]) && steps(column, (step) => step >= 0)) return 'time';
    const isIndex =
      layout.least > 1 && namesIndex(names[column]) && (column === 0 || names[column] !== '');
    return isIndex && store.every(column, Number.isInteger) ? 'index' : 'values';
  }

  function inferredRole(column: number): Column['role'] {
    const name = names?.[column] ?? '';
    const isFirst = column === 0 && isEnough;
    const counts = () => steps(column, (step) => step === 1);
    if (suggestsIndex(name) && steps(column, (step) => Number.isInteger(step) && step > 0))
      return 'index';
    if (suggestsTime(name) && steps(column, (step) => step >= 0)) return 'time';
    if (isEnough && (isFirst || store.value(column, 0) ** 2 <= 1) && counts()) return 'index';
    return !names && isFirst && steps(column, (step) => step > 0) ? 'time' : 'values';
  }

  const certain = kinds.map((_, column) => certainRole(column));
  let values = certain.filter((role) => role === 'values').length;
  return certain.map((role, column) => {
    // The last value column stays one, however it rises.
    if (role !== 'values' || values === 1) return { role };
    const inferred = inferredRole(column);
    if (inferred === 'values') return { role };
    values--;
    return { role: inferred, isInferred: true };
  });
}
