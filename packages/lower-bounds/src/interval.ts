import type { Arithmetic } from '@tswarp/core';

/** A value known only to lie within `radius` of `centre`. Without a radius it is exact. */
export interface Interval<V> {
  centre: V;
  radius?: V;
}

/** The least squared distance between a value and the interval. */
export function intervalCost<V>(x: Arithmetic<V>, value: V, { centre, radius }: Interval<V>): V {
  const difference = x.sub(value, centre);
  return x.square(radius ? x.max(x.sub(x.abs(difference), radius), 0) : difference);
}

export const lowerEnd = <V>(x: Arithmetic<V>, { centre, radius }: Interval<V>): V =>
  radius ? x.sub(centre, radius) : centre;

export const upperEnd = <V>(x: Arithmetic<V>, { centre, radius }: Interval<V>): V =>
  radius ? x.add(centre, radius) : centre;
