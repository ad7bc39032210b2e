import { exactDistance } from '@tswarp/measures/engine';
import { normalizeSeries } from './normalizer.js';
import type { Request } from './request.js';

/** Gapless windows in float64, which is what every reported match has. */
export function exactWindows({ recipe, normalizer, query, length }: Request) {
  const window = query.map(() => new Float64Array(length));
  const normalized = (samples: readonly Float64Array[], start: number) =>
    normalizeSeries(
      normalizer,
      samples.map((channel) => channel.subarray(start, start + length)),
      window,
    );
  return {
    normalized,
    distance: (samples: readonly Float64Array[], start: number): number =>
      exactDistance(recipe, query, normalized(samples, start)),
  };
}
