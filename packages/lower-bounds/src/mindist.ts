import {
  type Arithmetic,
  float64,
  InputError,
  refuseUnknownOptions,
  type Series,
  toGaplessSamples,
} from '@tswarp/core';
import { segmentEdges, segmentMeans, segmentWidths } from '@tswarp/representations';
import { bandFor, type BoundOptions, checkEqualLengths, rescale } from './bound.js';
import { columnEnvelope } from './path-envelope.js';

/** One segment's share of MINDIST: from the means `[low, high]` to those of the query's envelope. */
export function mindistTerm<V>(
  x: Arithmetic<V>,
  { low, high, lower, upper, width }: Readonly<Record<string, V>>,
): V {
  return x.mul(x.square(x.max(x.max(x.sub(low, upper), x.sub(lower, high)), 0)), width);
}

/** The slides' MINDIST: at most the DTW to any series of the query's length whose PAA lies in the box. */
export function mindist(
  query: Series,
  box: { low: Series; high: Series },
  options: BoundOptions = {},
): number {
  refuseUnknownOptions(options, ['window', 'itakura'], 'mindist');
  const samples = toGaplessSamples(query, 'the query');
  const [low, high] = [box?.low, box?.high].map((corner) => toGaplessSamples(corner, 'the box'));
  checkEqualLengths('a box', low, high);
  if (low.some((value, k) => value > high[k]))
    throw new InputError("the box's low corner lies above its high one");
  const factor = rescale([samples, low, high]);
  const edges = segmentEdges(samples.length, low.length);
  const envelope = columnEnvelope(samples, bandFor(options, samples.length, samples.length));
  const [lower, upper] = [envelope.lower, envelope.upper].map((edge) => segmentMeans(edge, edges));
  const terms = segmentWidths(edges).map((width, k) =>
    mindistTerm(float64, { low: low[k], high: high[k], lower: lower[k], upper: upper[k], width }),
  );
  return Math.sqrt(terms.reduce((sum, term) => sum + term)) / factor;
}
