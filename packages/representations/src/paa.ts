import { checkCount, norm, type Representation, sized } from './representation.js';

/** Segment `k` is `[edges[k], edges[k + 1])`. Widths differ by at most one. */
export function segmentEdges(length: number, segments: number): Int32Array {
  checkCount('length', length, 1);
  checkCount('segments', segments, 1, length);
  return new Int32Array(segments + 1).map((_, k) => Math.floor((k * length) / segments));
}

export const segmentWidths = (edges: Int32Array): Float64Array =>
  Float64Array.from(edges.subarray(1), (end, k) => end - edges[k]);

export function segmentMeans(
  samples: Float64Array,
  edges: Int32Array,
  into: Float64Array = new Float64Array(edges.length - 1),
): Float64Array {
  for (let k = 0; k < into.length; k++) {
    // Scaling each term keeps the sum of huge samples finite.
    const share = 0.5 / (edges[k + 1] - edges[k]);
    let half = 0;
    for (let i = edges[k]; i < edges[k + 1]; i++) half += samples[i] * share;
    into[k] = Math.max(-Number.MAX_VALUE, Math.min(2 * half, Number.MAX_VALUE));
  }
  return into;
}

/** Piecewise aggregate approximation: the mean of each segment, for any length. */
export function paa(length: number, segments: number): Representation {
  const edges = segmentEdges(length, segments);
  const widths = segmentWidths(edges);
  return {
    length,
    size: segments,
    transform: (series) => segmentMeans(sized(series, length, 'the series'), edges),
    inverse(code) {
      const series = new Float64Array(length);
      sized(code, segments, 'the code').forEach((mean, k) =>
        series.fill(mean, edges[k], edges[k + 1]),
      );
      return series;
    },
    lowerBound(a, b) {
      const [first, second] = [a, b].map((code) => sized(code, segments, 'the code'));
      return norm(widths.map((width, k) => Math.sqrt(width) * (first[k] - second[k])));
    },
  };
}
