// Labelled examples, each a file, a range of a file, or a range of the stream.
import type { Shape } from '@tswarp/search';
import type { Inputs } from '../inputs.js';
import * as values from './values.js';

export interface ShapeSource {
  readonly label: string;
  readonly path?: string;
  readonly range?: values.Range;
}

export function shapeSource(text: string, earlier: readonly ShapeSource[] = []): ShapeSource[] {
  const [label, value] = values.assignment(
    text,
    'LABEL=FILE, LABEL=FILE@START:END or LABEL=START:END',
  );
  const [, path, range] = /^(?:(.*)@)?(\d+:\d+)$/s.exec(value) ?? [];
  const place = range ? { path: path || undefined, range: values.range(range) } : { path: value };
  return [...earlier, { label, ...place }];
}

export async function readShapes(
  inputs: Inputs,
  sources: readonly ShapeSource[],
  streamPath: string,
  columns?: string,
): Promise<Shape[]> {
  const shapes = [];
  for (const { label, path, range } of sources) {
    const file = await inputs.open(path ?? streamPath);
    const source = await (path ? inputs.chooseManyLike(file, columns) : inputs.chooseMany(file));
    shapes.push({ label, series: await inputs.gaplessOfMany(source, range) });
  }
  return shapes;
}
