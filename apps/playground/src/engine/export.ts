import type { Match, Normalization } from '@tswarp/core';
import { formatCsv } from '@tswarp/datasets';
import { plotMatches, plotSegments, type Segment, toHtml, toSvg } from '@tswarp/plot';
import type { Loaded } from './loaded.js';

export type Format = 'csv' | 'svg' | 'html';

export type Result =
  | { kind: 'matches'; items: Match[]; query: Float64Array[]; normalize: Normalization }
  | { kind: 'segments'; items: Segment[] };

async function toCsv({ options: { times } }: Loaded, result: Result): Promise<string> {
  const [fields, ...rows] =
    result.kind === 'matches'
      ? [
          ['start', 'end', 'distance'],
          ...result.items.map(({ start, end, distance }) => [start, end, distance]),
        ]
      : [
          ['start', 'end', 'label', 'score'],
          ...result.items.map(({ start, end, label, score }) => [start, end, label, score]),
        ];
  if (!times) return formatCsv([fields, ...rows]);
  const timed = [];
  for (const [k, { start, end }] of result.items.entries()) {
    timed.push([...rows[k], (await times.at(start)) ?? '', (await times.at(end - 1)) ?? '']);
  }
  return formatCsv([[...fields, 'startTime', 'endTime'], ...timed]);
}

export async function exportResult(loaded: Loaded, result: Result, format: Format): Promise<Blob> {
  if (format === 'csv') return new Blob([await toCsv(loaded, result)], { type: 'text/csv' });
  const { stream, options } = loaded;
  const picture =
    result.kind === 'matches'
      ? await plotMatches(stream, { channels: result.query }, result.items, {
          ...options,
          normalize: result.normalize,
        })
      : await plotSegments(stream, result.items, options);
  if (format === 'svg') return new Blob([toSvg(picture)], { type: 'image/svg+xml' });
  return new Blob([toHtml(picture)], { type: 'text/html' });
}
