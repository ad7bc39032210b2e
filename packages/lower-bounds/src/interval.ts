import type { Arithmetic } from '@tswarp/core';

/** A value known only to lie within `radius` of `centre`. Without a radius it is exact. */
export interface Interval<V> {
  centre: V;
  radius?: V;
}

/** The least squared distance between a value and the interval. */
export function intervalCost<V>(x: Arithmetic<V>, value: V, interval: Interval<V>): V {
  const nearest = interval.radius
    ? x.min(x.max(value, lowerEnd(x, interval)), upperEnd(x, interval))
    : interval.centre;
  return x.square(x.sub(value, nearest));
}

export const lowerEnd = <V>(x: Arithmetic<V>, { centre, radius }: Interval<V>): V =>
  radius ? x.sub(centre, radius) : centre;

export const upperEnd = <V>(x: Arithmetic<V>, { centre, radius }: Interval<V>): V =>
  radius ? x.add(centre, radius) : centre;
