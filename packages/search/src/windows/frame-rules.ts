import { CEILING, FLOOR, GAP, type Normalization, recordOnce } from '@tswarp/core';

/** The bound of a window that takes no further part. */
export const REMOVED = 2 ** 60;
/** The slack of a window whose narrowed samples say nothing. No threshold is higher. */
export const UNSURE = 2 ** 50;
/** Beyond this, a mean is clamped: every sample then stays on its side of the query, but nearer. */
export const FARTHEST = 16 * CEILING;

export const sumsRule = recordOnce(() => (x, { sample }) => ({
  sum: sample,
  squares: x.square(sample),
}));

/**
 * From a window's sums, its frame, `(sample - mean) * scale`, and its slack: the most that rounding
 * the samples, the frame and the query can move its distance. With `error` the relative error of a
 * sum, a mean is off by `error * rms` and a scale by the share `1.5 * error * (rms * scale)²`; `reach`
 * turns an error in every sample into one of the distance along the longest path.
 */
export const frameRule = recordOnce((mode: Normalization) => (x, v) => {
  const average = x.mul(v.sum, v.perSample);
  const meanSquare = x.mul(v.squares, v.perSample);
  const isFlat = x.less(v.squares, FLOOR ** 2 / 2);
  const bound = x.select(
    x.less(v.squares, GAP ** 2 / 2),
    x.select(isFlat, REMOVED, v.floor),
    REMOVED,
  );
  const unlessClamped = (slack: typeof average) =>
    x.select(x.less(v.squares, CEILING ** 2 / 2), slack, UNSURE);
  const clamp = (mean: typeof average) => x.max(x.min(mean, FARTHEST), -FARTHEST);

  if (mode === 'z') {
    const variance = x.max(x.sub(meanSquare, x.square(average)), FLOOR ** 2);
    const scale = x.select(isFlat, 0, x.div(1, x.sqrt(variance)));
    const drift = x.mul(
      scale,
      x.add(x.mul(x.mul(meanSquare, scale), x.add(v.error, v.error)), 4 * FLOOR),
    );
    const slack = unlessClamped(x.select(x.less(drift, 1 / 16), x.mul(drift, v.reach), UNSURE));
    return { mean: clamp(average), scale, slack, bound };
  }
  const mean = clamp(mode === 'offset' ? average : v.origin);
  const size = x.add(x.add(x.sqrt(meanSquare), x.abs(mean)), 1);
  const slack = unlessClamped(x.mul(x.mul(size, v.error), v.reach));
  return { mean, scale: 1, slack, bound };
});

export const censusRule = recordOnce(() => (x, { squares }) => ({
  gaps: x.select(x.less(squares, GAP ** 2 / 2), 0, 1),
  flats: x.select(x.less(squares, FLOOR ** 2 / 2), 1, 0),
}));
