import { gem } from '@tswarp/measures/gem';
import {
  type RunReport,
  searchShapes,
  type Shape,
  type ShapeSearchOptions,
  type Stream,
} from '@tswarp/search';

export interface Segment {
  start: number;
  end: number;
  label: string;
  /** The distance for each sample; lower is better. */
  score: number;
}

/** `maxScore` is the rejection threshold, and the measure is `gem` by default. */
export type SegmentOptions = ShapeSearchOptions;

export interface Segmentation extends RunReport {
  /** By start. */
  segments: Segment[];
}

/** Labels a stream with the shapes that match it best (thesis 4.2.6). */
export async function segment(
  stream: Stream,
  shapes: readonly Shape[],
  options: SegmentOptions = {},
): Promise<Segmentation> {
  const { matches, ...report } = await searchShapes(stream, shapes, {
    ...options,
    measure: options.measure ?? gem,
  });
  const segments = matches.map(({ start, end, label, score }) => ({ start, end, label, score }));
  return { segments: segments.sort((a, b) => a.start - b.start || a.end - b.end), ...report };
}
