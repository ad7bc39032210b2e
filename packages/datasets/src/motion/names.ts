// Finds quaternions and positions by the names of their columns.
import type { Column } from '../dataset.js';
import { wordsOf } from '../text/names.js';

/** Columns whose names differ only in the axis. */
export interface Group {
  /** What is left of the name without its axis and without words such as "quat". */
  readonly sensor: string;
  readonly columns: readonly Column[];
}

const ROTATION = /^(?:q|quat|quaternion|rot|rotation|ori|orientation|element)$/;
const POSITION = /^(?:p|t|pos|position|trans|translation|loc|location)$/;
const JOINED = /^(q|r|quat|rot|p|t|pos)([wxyz0-4])$/;

export const sensorKey = (name: string) => wordsOf(name).join('_');

function groupByStem(columns: readonly Column[]) {
  const stems = new Map<string, { words: string[]; axes: Map<string, Column> }>();
  for (const column of columns) {
    const words = wordsOf(column.name).flatMap((word) => JOINED.exec(word)?.slice(1) ?? [word]);
    const letter = words.findLastIndex((word) => /^[wxyz]$/.test(word));
    const at = letter >= 0 ? letter : words.findLastIndex((word) => /^[0-4]$/.test(word));
    if (at < 0) continue;
    const [axis] = words.splice(at, 1);
    let stem = words.join(' ');
    // A name that comes again belongs to another sensor.
    while (stems.get(stem)?.axes.has(axis)) stem += '+';
    if (!stems.has(stem)) stems.set(stem, { words, axes: new Map() });
    stems.get(stem)!.axes.set(axis, column);
  }
  return [...stems.values()];
}

/** `numbered` are quaternions such as q0 to q3, whose names do not say where w is. */
export function findGroups(columns: readonly Column[]) {
  const stems = groupByStem(columns);
  const having = (order: string, marker: RegExp, accepts: (words: string[]) => boolean): Group[] =>
    stems
      .filter(({ axes }) => axes.size === order.length)
      .filter(({ words, axes }) => accepts(words) && order.split('').every((a) => axes.has(a)))
      .map(({ words, axes }) => ({
        sensor: words.filter((word) => !marker.test(word)).join('_'),
        columns: order.split('').map((axis) => axes.get(axis)!),
      }));
  const says = (marker: RegExp) => (words: string[]) => words.some((word) => marker.test(word));
  const quaternions = having('wxyz', ROTATION, () => true);
  const isSensor = (words: string[]) =>
    quaternions.some(({ sensor }) => sensor === words.join('_'));
  return {
    quaternions,
    numbered: ['0123', '1234'].flatMap((order) => having(order, ROTATION, says(ROTATION))),
    positions: having('xyz', POSITION, (w) => w.length === 0 || says(POSITION)(w) || isSensor(w)),
  };
}
