// The block bound. Adjacent windows hold nearly the same samples, and normalise them nearly alike,
// so each sample lies in a small interval for all of them. One DTW of the query against those
// intervals, free to start and end in as many columns as there are windows, bounds each from below.
import type { Arithmetic } from '@tswarp/core';
import type { Interval } from './interval.js';

/** A window maps a sample to `(sample - pivot) * scale + shift`; these are a block's extremes. */
export interface BlockFrame<V> {
  pivot: V;
  leastScale: V;
  mostScale: V;
  leastShift: V;
  mostShift: V;
}

/** Where any window of the block puts the sample. `rounding` is the share to widen it by. */
export function blockInterval<V>(
  x: Arithmetic<V>,
  sample: V,
  frame: BlockFrame<V>,
  rounding: V,
): Required<Interval<V>> {
  const middle = (least: V, most: V) => x.mul(x.add(least, most), 0.5);
  const reach = (least: V, most: V) =>
    x.add(x.mul(x.sub(most, least), 0.5), x.mul(x.add(x.abs(least), x.abs(most)), rounding));
  const { pivot, leastScale, mostScale, leastShift, mostShift } = frame;
  const relative = x.sub(sample, pivot);
  return {
    centre: x.add(x.mul(relative, middle(leastScale, mostScale)), middle(leastShift, mostShift)),
    radius: x.add(
      x.mul(x.abs(relative), reach(leastScale, mostScale)),
      reach(leastShift, mostShift),
    ),
  };
}
