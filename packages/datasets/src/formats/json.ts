import { describe } from '@tswarp/core';
import { type Bytes, refusal } from '../bytes.js';
import type { ReadOptions } from '../dataset.js';
import { checkWidth, readRecords, rowsOf } from '../records/read-records.js';
import { decoderFor, lineBatches, sampleLines } from '../text/lines.js';
import { checkSize } from './foreign.js';

type Fields = Record<string, unknown>;

const LARGEST_MIB = 48;
const DEEPEST = 8;
/** Records with few keys in common would make a table far larger than their file. */
const MOST_CELLS_A_BYTE = 16;
/** What JSON.parse would round or refuse, outside strings: long integers, and Python's NaN. */
const AWKWARD = /"(?:[^"\\]|\\.)*"?|(?<![\d.eE+-])(\d{16,}(?![\d.eE])|NaN|-?Infinity)/gs;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isList = (value: unknown): value is unknown[] => Array.isArray(value);

function parse(bytes: Bytes, text: string, line?: number): unknown {
  try {
    if (!/(?<![\d.])\d{16}|NaN|Infinity/.test(text)) return JSON.parse(text);
    return JSON.parse(text.replace(AWKWARD, (all, word?: string) => (word ? `"${word}"` : all)));
  } catch (error) {
    throw refusal(
      bytes,
      `it is not valid JSON (${(error as Error).message.replace(/\s+/g, ' ')})`,
      line,
    );
  }
}

/** Nested fields get names such as `pose.position.x` and `acc.0`. */
function flatten(fields: object, into = new Map<string, unknown>(), prefix = '', depth = 0) {
  for (const [key, value] of Object.entries(fields)) {
    const isNested = typeof value === 'object' && value !== null && depth < DEEPEST;
    if (isNested) flatten(value, into, `${prefix}${key}.`, depth + 1);
    else into.set(prefix + key, value);
  }
  return into;
}

/** Items are numbers, rows or records. They are gone through twice, first for their keys. */
async function readItems(
  bytes: Bytes,
  items: () => AsyncIterable<unknown[]> | Iterable<unknown[]>,
  options: ReadOptions,
) {
  const keys = new Set<string>();
  let [count, first]: [number, unknown] = [0, undefined];
  for await (const batch of items()) {
    for (const item of batch) {
      if (count++ === 0) first = item;
      if (isFields(item)) for (const key of flatten(item).keys()) keys.add(key);
      checkWidth(bytes, keys.size);
    }
  }
  if (count * keys.size > MOST_CELLS_A_BYTE * bytes.size) {
    throw refusal(bytes, 'its records have too few keys in common to make a table');
  }
  const isName = (cell: unknown) => typeof cell === 'string' && !/^[\d-]|^NaN$/.test(cell);
  const header =
    keys.size === 0 && isList(first) && first.every(isName) ? (first as string[]) : undefined;
  const names = keys.size > 0 ? [...keys] : header;
  function toRow(item: unknown): unknown[] {
    if (keys.size === 0) return isList(item) ? item : [item];
    if (item !== null && !isFields(item)) {
      throw refusal(bytes, `${describe(item)} stands among its records`);
    }
    const fields = flatten(item ?? {});
    return names!.map((name) => fields.get(name));
  }
  let seen = 0;
  function* rows(batch: unknown[]) {
    for (const item of batch) if (seen++ > 0 || !header) yield toRow(item);
  }
  async function* batches() {
    for await (const batch of items()) yield rows(batch);
  }
  return readRecords(bytes, names, batches(), options);
}

/** pandas writes a series as `{index: value}`, and a frame as one of those a column. */
function readIndexed(bytes: Bytes, columns: Record<string, Fields>, options: ReadOptions) {
  const index = Object.keys(Object.values(columns)[0]);
  if (Object.values(columns).some((cells) => Object.keys(cells).length !== index.length)) {
    throw refusal(bytes, 'its objects differ in their keys, so they are not columns');
  }
  const isCounted = /^\d{1,9}$/.test(index[0]);
  const cells = Object.values(columns).map((column) => index.map((key) => column[key]));
  const names = [isCounted ? '' : 'time', ...Object.keys(columns)];
  return readRecords(bytes, names, [rowsOf([index, ...cells])], options);
}

const isIndexed = (value: unknown): value is Fields =>
  isFields(value) &&
  Object.keys(value).length > 0 &&
  Object.keys(value).every((key) => /^\d/.test(key));

function readDocument(
  bytes: Bytes,
  root: unknown,
  options: ReadOptions,
  depth = 0,
): ReturnType<typeof readRecords> {
  if (!isFields(root)) return readItems(bytes, () => [isList(root) ? root : [root]], options);
  const values = Object.values(root);
  if (isIndexed(root) && !values.some((value) => isFields(value) || isList(value))) {
    return readIndexed(bytes, { value: root }, options);
  }
  if (values.length > 0 && values.every(isIndexed)) {
    return readIndexed(bytes, root as Record<string, Fields>, options);
  }
  if (isIndexed(root) && values.every(isFields)) {
    const key = /^\d{1,9}$/.test(Object.keys(root)[0]) ? '' : 'time';
    const records = Object.entries(root).map(([at, row]) => ({ [key]: at, ...(row as Fields) }));
    return readItems(bytes, () => [records], options);
  }
  const { columns, data } = root;
  if (isList(columns) && isList(data) && data.every(isList)) {
    return readRecords(bytes, columns.map(String), [data], options);
  }
  const lists = Object.entries(root).filter((entry): entry is [string, unknown[]] =>
    isList(entry[1]),
  );
  if (lists.length === 0) {
    const inner = values.filter((value) => isFields(value) && Object.values(value).some(isList));
    if (inner.length === 1 && depth < DEEPEST)
      return readDocument(bytes, inner[0], options, depth + 1);
    throw refusal(bytes, 'it holds no one array of numbers, rows or records');
  }
  const [[, list]] = lists;
  if (lists.length === 1 && (isList(list[0]) || isFields(list[0])))
    return readDocument(bytes, list, options);
  const odd = lists.find(([, other]) => other.length !== list.length);
  if (odd) {
    throw refusal(
      bytes,
      `its arrays ${describe(lists[0][0])} and ${describe(odd[0])} differ in length`,
    );
  }
  return readRecords(
    bytes,
    lists.map(([name]) => name),
    [rowsOf(lists.map(([, cells]) => cells))],
    options,
  );
}

/** In JSON Lines the first line is a whole value, and another follows. */
async function isLines(bytes: Bytes): Promise<boolean> {
  const [first, second] = (await sampleLines(bytes))
    .map((line) => line.trim())
    .filter((line) => line);
  return (
    second !== undefined && /^\{.*\}$|^\[.*\]$|^[\d"nN-]/s.test(first) && !/^[,\]}]/.test(second)
  );
}

export async function read(bytes: Bytes, options: ReadOptions) {
  async function* items() {
    for await (const { lines, first } of lineBatches(bytes, options)) {
      yield lines.flatMap((text, i) => (text.trim() ? [parse(bytes, text, first + i)] : []));
    }
  }
  if (await isLines(bytes)) return readItems(bytes, items, options);
  checkSize(bytes, bytes.size, LARGEST_MIB, 'a JSON document', 'save it as JSON Lines or CSV');
  const text = (await decoderFor(bytes)).decode(await bytes.read(0, bytes.size));
  return readDocument(bytes, parse(bytes, text), options);
}
