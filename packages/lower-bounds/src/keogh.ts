import type { Arithmetic } from '@tswarp/core';
import type { Interval } from './interval.js';

/** One point's share of LB_Keogh: its least squared distance to the other series' envelope. */
export function keoghTerm<V>(x: Arithmetic<V>, point: Interval<V>, lower: V, upper: V): V {
  const { centre, radius } = point;
  if (!radius) return x.square(x.sub(centre, x.min(x.max(centre, lower), upper)));
  const outside = x.max(x.sub(centre, upper), x.sub(lower, centre));
  return x.square(x.max(x.sub(outside, radius), 0));
}
