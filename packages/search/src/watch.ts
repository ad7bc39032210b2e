import type { AnySeries } from '@tswarp/core';
import { Monitor, type MonitorOptions } from './live/monitor.js';
import type { Shape, ShapeMatch } from './shapes.js';

export type { Monitor, MonitorOptions };

type Chunk = number | AnySeries;

/** A monitor for one query, which is labelled "query", or for a list of shapes. */
export function createMonitor(
  shapes: AnySeries | readonly Shape[],
  options: MonitorOptions,
): Monitor {
  const first: unknown = Array.isArray(shapes) && shapes[0];
  const areLabelled = typeof first === 'object' && first !== null && 'series' in first;
  return new Monitor(
    areLabelled ? (shapes as Shape[]) : [{ label: 'query', series: shapes as AnySeries }],
    options,
  );
}

/** The matches in a source of samples, which may come singly or in chunks, as each becomes sure. */
export async function* watch(
  source: AsyncIterable<Chunk> | Iterable<Chunk>,
  shapes: AnySeries | readonly Shape[],
  options: MonitorOptions,
): AsyncGenerator<ShapeMatch, void> {
  const monitor = createMonitor(shapes, options);
  try {
    for await (const chunk of source) yield* await monitor.push(chunk);
    yield* await monitor.end();
  } finally {
    await monitor.end().catch(() => {});
  }
}
