import { about, refusal } from '../bytes.js';
import type { CollectionOptions, Gathered } from './collection.js';

const ARCHIVE_NAME = /_(?:TRAIN|TEST)(?:\.[\w.]+)?$/;
const LABEL_NAME = /^(?:labels?|class(?:es)?|class_?val|target|category|y)$/i;

export const namesLabel = (name = '') => LABEL_NAME.test(name.trim());

/** The UCR archive's files, which have their labels first. */
export const hasArchiveName = ({ name }: { name: string }) => ARCHIVE_NAME.test(name);

/** A table with one series a row. */
export interface Rows {
  readonly values: readonly Float64Array[];
  readonly names?: readonly string[];
  /** Each row's first and last cell as written, if that is not a number. */
  readonly words?: Record<'first' | 'last', ReadonlyMap<number, string>>;
  /** An array has no labels unless the caller says or expects so. */
  readonly isArray?: boolean;
}

/** Whether a first column of whole numbers holds labels; `undefined` if that cannot be known. */
function judgeWholeColumn({ values }: Rows, { expected }: CollectionOptions) {
  if (expected?.isLabelled) return true;
  const extra = values[0].length - (expected?.length ?? NaN);
  if (extra === 0 || extra === 1) return extra === 1;
  const [first, second] = [0, 1].map((column) => new Set(values.map((row) => row[column])));
  // One class, or series that all start from one level.
  if (first.size === 1) return undefined;
  const isFraction = (value: number) => Number.isFinite(value) && !Number.isInteger(value);
  if ([...second].some(isFraction) || first.size * 4 <= second.size) return true;
  return first.size === values.length ? false : undefined;
}

function findLabels(file: { name: string }, rows: Rows, options: CollectionOptions) {
  const { values, names, words, isArray } = rows;
  if (options.labels) return { place: options.labels };
  if (namesLabel(names?.[0])) return { place: 'first' } as const;
  if (namesLabel(names?.at(-1))) return { place: 'last' } as const;
  for (const place of ['first', 'last'] as const) {
    if (words && words[place].size * 2 > values.length) return { place };
  }
  const isWhole = values.every((row) => row.length > 1 && Number.isInteger(row[0]));
  if (!isWhole || (isArray && !options.expected?.isLabelled)) return { place: 'none' } as const;
  if (hasArchiveName(file)) return { place: 'first' } as const;
  const isLabel = judgeWholeColumn(rows, options);
  if (isLabel === undefined) {
    const cause = 'its first column may hold labels or samples';
    throw refusal(file, `${cause}; give --labels first or --labels none`);
  }
  const [place, taken, other] = isLabel
    ? (['first', 'labels', 'none'] as const)
    : (['none', 'samples', 'first'] as const);
  const note = `its first column counts as ${taken}; --labels ${other} overrules that`;
  return { place, note: about(file, note) };
}

/** Parts the labels from the samples. `refuseWord` names a word that turns out to be no label. */
export function splitLabels(
  file: { name: string },
  rows: Rows,
  options: CollectionOptions,
  refuseWord?: (row: number, word: string) => Error,
): Gathered {
  const { values, words } = rows;
  const { place, note } = findLabels(file, rows, options);
  const notes = note ? [note] : [];
  for (const end of ['first', 'last'] as const) {
    const [stray] = words?.[end] ?? [];
    if (stray && refuseWord && end !== place) throw refuseWord(...stray);
  }
  if (place === 'none') return { series: values.map((row) => [row]), notes };
  const labels = values.map((row, index) => {
    const label = words?.[place].get(index) ?? row.at(place === 'first' ? 0 : -1);
    if (label !== undefined && !Number.isNaN(label)) return String(label);
    throw refusal(file, `series ${index} has no label in its ${place} column`);
  });
  const series = values.map((row) => [place === 'first' ? row.subarray(1) : row.subarray(0, -1)]);
  return { series, labels, notes };
}
