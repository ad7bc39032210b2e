import type { Match } from '@tswarp/core';
import type { Channel, Times } from '@tswarp/datasets';
import { cyan, grouped } from './print.js';
import { sparkline } from './sparkline.js';
import { formatTable, type TableColumn } from './table.js';

export const SHAPE_WIDTH = 32;
/** A longer list is for a program, not for the eye. */
const MOST_DRAWN = 1000;

export interface Timed extends Pick<Match, 'start' | 'end'> {
  /** Of the first and the last sample, as the file spells them. */
  readonly startTime?: string;
  readonly endTime?: string;
}

export type TimedMatch = Match & Timed;

export async function withTimes<M extends Timed>(
  matches: M[],
  times?: Times,
): Promise<(M & Timed)[]> {
  if (!times) return matches;
  // Times are quickest to look up in the file's order.
  const labels = new Map<number, string>();
  const indices = matches.flatMap(({ start, end }) => [start, end - 1]).sort((a, b) => a - b);
  for (const index of indices) labels.set(index, await times.at(index));
  return matches.map((match) => ({
    ...match,
    startTime: labels.get(match.start),
    endTime: labels.get(match.end - 1),
  }));
}

export function matchRows(
  matches: readonly TimedMatch[],
  hasTimes: boolean,
): (string | number)[][] {
  const fields: (keyof TimedMatch)[] = ['start', 'end', 'distance'];
  if (hasTimes) fields.push('startTime', 'endTime');
  return [fields, ...matches.map((match) => fields.map((field) => match[field] ?? ''))];
}

/** As h:mm:ss.mmm. */
function elapsed(seconds: number): string {
  const milliseconds = Math.round(seconds * 1000);
  const belowHours = new Date(milliseconds % 3_600_000).toISOString().slice(14, 23);
  return `${Math.floor(milliseconds / 3_600_000)}:${belowHours}`;
}

export const formatDistance = (distance: number) =>
  distance === 0 || (distance >= 1e-3 && distance < 1e9)
    ? distance.toFixed(6)
    : distance.toExponential(3);

export function timeColumns(matches: readonly Timed[], rate?: number): TableColumn[] {
  if (matches[0].startTime === undefined)
    return rate
      ? [{ title: 'time', cells: matches.map(({ start }) => elapsed(start / rate)) }]
      : [];
  return [
    { title: 'from', cells: matches.map(({ startTime = '' }) => startTime), isText: true },
    { title: 'to', cells: matches.map(({ endTime = '' }) => endTime), isText: true },
  ];
}

export async function formatMatches(
  matches: readonly TimedMatch[],
  channel: Pick<Channel, 'read' | 'rate'>,
): Promise<string> {
  const column = (title: string, show: (match: TimedMatch, index: number) => unknown) => ({
    title,
    cells: matches.map((match, index) => String(show(match, index))),
  });
  const columns: TableColumn[] = [
    column('#', (_, index) => index + 1),
    column('start', ({ start }) => start),
    column('end', ({ end }) => end),
    column('distance', ({ distance }) => formatDistance(distance)),
  ];
  columns.push(...timeColumns(matches, channel.rate));
  if (matches.length <= MOST_DRAWN) {
    const cells = [];
    for (const { start, end } of matches) {
      cells.push(sparkline(await channel.read(start, end), SHAPE_WIDTH));
    }
    columns.push({ title: 'shape', cells, isText: true, style: cyan });
  }
  return formatTable(columns);
}

/** `float64` counts confirmations of windows that an earlier stage has decided, so it has no share. */
export function formatPruning(
  { float64, ...stages }: Record<string, number>,
  windows: number,
): string {
  const counts = Object.values(stages);
  const table = formatTable([
    { title: 'stage', cells: Object.keys(stages), isText: true },
    { title: 'windows', cells: counts.map(grouped) },
    { title: 'share', cells: counts.map((count) => `${((100 * count) / windows).toFixed(3)}%`) },
  ]);
  return float64 === undefined ? table : `${table}${grouped(float64)} confirmed in float64\n`;
}
