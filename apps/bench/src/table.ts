import type { Figure } from './figures.js';

/** Column names to cells. Numbers are measurements, and are rounded; give sizes as text. */
export type Row = Record<string, string | Figure>;

export interface Table {
  title: string;
  note: string;
  rows: Row[];
  /** Rows made by `goal`. */
  goals?: Row[];
}

export type Target = { atLeast: number; unit: string } | { atMost: number; unit: string };

export const times = (atLeast: number): Target => ({ atLeast, unit: 'x' });

export const count = (value: number) => value.toLocaleString('en-US');

function formatNumber(value: number): string {
  if (value !== 0 && Math.abs(value) < 1e-4) return value.toExponential(1);
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

/** The cells that hold a figure against its target. */
export function verdict(figure: Figure, target: Target): Row {
  const isFloor = 'atLeast' in target;
  const limit = isFloor ? target.atLeast : target.atMost;
  const Target = `${isFloor ? '≥' : '≤'} ${formatNumber(limit)}${target.unit}`;
  if (figure === undefined) return { Target, Result: 'not measured' };
  return { Target, Result: (isFloor ? figure >= limit : figure <= limit) ? 'met' : '**missed**' };
}

export const goal = (name: string, figure: Figure, target: Target): Row => ({
  Figure: name,
  Measured: figure === undefined ? undefined : formatNumber(figure) + target.unit,
  ...verdict(figure, target),
});

function formatRows(rows: Row[]): string {
  const names = [...new Set(rows.flatMap(Object.keys))];
  const text = (cell: Row[string]) => (typeof cell === 'number' ? formatNumber(cell) : cell);
  const lines = [names, ...rows.map((row) => names.map((name) => text(row[name]) ?? ''))];
  const widths = names.map((_, i) => Math.max(3, ...lines.map((line) => line[i].length)));
  return lines
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((line) => `| ${line.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`)
    .join('\n');
}

export function formatTable({ title, note, rows, goals = [] }: Table): string {
  const tables = [rows, goals].filter(({ length }) => length > 0).map(formatRows);
  return `${[`## ${title}`, note.replace(/\s+/g, ' '), ...tables].join('\n\n')}\n`;
}
