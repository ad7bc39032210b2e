import { describe } from '@tswarp/core';
import { refusal } from './bytes.js';
import type { Channel, Column, Dataset } from './dataset.js';

const MOST_LISTED = 40;

const ROLES = {
  values: 'values',
  time: 'times',
  index: 'a running index',
  text: 'text',
  empty: 'nothing',
};

const label = ({ columns }: Dataset, column: Column) =>
  `${columns.indexOf(column)}${column.name && ` ${describe(column.name)}`}`;

function list(dataset: Dataset, columns: readonly Column[], show = label): string {
  const shown = columns.slice(0, MOST_LISTED).map((column) => show(dataset, column));
  return shown.join(', ') + (columns.length > MOST_LISTED ? ', ...' : '');
}

const valueColumns = ({ columns }: Dataset) => columns.filter(({ role }) => role === 'values');

function offer(dataset: Dataset): string {
  const values = valueColumns(dataset);
  if (values.length > 0) return `the value columns are ${list(dataset, values)}`;
  const show = (_: Dataset, column: Column) =>
    `${label(dataset, column)} holds ${ROLES[column.role]}`;
  return `no column holds values: ${list(dataset, dataset.columns, show)}`;
}

/** A number is always a position; a name of the exact case wins over the other cases. */
function find({ columns }: Dataset, word: string): Column[] {
  if (/^\d+$/.test(word) && Number(word) < columns.length) return [columns[Number(word)]];
  const exact = columns.filter(({ name }) => name === word && word !== '');
  const fold = (name: string) => name.normalize().toLowerCase();
  return exact.length > 0 ? exact : columns.filter(({ name }) => name && fold(name) === fold(word));
}

/** A name may itself hold a comma. */
const wordsOf = (dataset: Dataset, wanted: string) =>
  (find(dataset, wanted.trim()).length > 0 ? [wanted] : wanted.split(',')).map((word) =>
    word.trim(),
  );

function findOne(dataset: Dataset, word: string): Column {
  const found = find(dataset, word);
  if (found.length === 1) return found[0];
  if (found.length === 0) {
    throw refusal(dataset, `there is no column ${describe(word)}; ${offer(dataset)}`);
  }
  throw refusal(dataset, `${describe(word)} names ${list(dataset, found)}; give its number`);
}

export function findColumns(dataset: Dataset, wanted?: string): Column[] {
  const isAll = wanted?.toLowerCase() === 'all' && find(dataset, wanted).length === 0;
  if (wanted !== undefined && !isAll) {
    return wordsOf(dataset, wanted).map((word) => findOne(dataset, word));
  }
  const values = valueColumns(dataset);
  if (values.length === 0) throw refusal(dataset, offer(dataset));
  if (values.length === 1 || isAll) return values;
  const advice = dataset.advice ? `. ${dataset.advice}` : '';
  const cause = `it has ${values.length} value columns; choose with --columns: `;
  throw refusal(dataset, cause + list(dataset, values) + advice);
}

/** Whether every column that `wanted` names is there, with numbers to read. */
export const hasColumns = (dataset: Dataset, wanted: string) =>
  wordsOf(dataset, wanted).every((word) => find(dataset, word).some(({ channel }) => channel));

/**
 * `wanted` lists names, in any letter case, or zero-based positions in the file, with commas
 * between; or it is `all`. Without it, the file must have one value column.
 */
export function chooseChannels(dataset: Dataset, wanted?: string): Channel[] {
  return findColumns(dataset, wanted).map((column) => channelOf(dataset, column));
}

export function channelOf(dataset: Dataset, column: Column): Channel {
  if (column.fault) throw column.fault;
  if (column.channel) return column.channel;
  const cause = `column ${label(dataset, column)} holds ${ROLES[column.role]}`;
  throw refusal(dataset, `${cause}; ${offer(dataset)}`);
}
