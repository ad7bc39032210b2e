import { checkOption, InputError, refuseUnknownOptions } from '@tswarp/core';
import { checkClusterCount } from './distances.js';

/** As a row of SciPy's linkage: of `n` series, number `k < n` is series `k`, and `n + k` is merge `k`. */
export interface Merge {
  left: number;
  right: number;
  distance: number;
  /** The series under it. */
  size: number;
}

export interface Dendrogram {
  /** By rising distance. */
  merges: Merge[];
}

export type Cut =
  { clusters: number; maxDistance?: never } | { clusters?: never; maxDistance: number };

/** The cluster of each series, numbered from 0 in order of first appearance. */
export function cutDendrogram({ merges }: Dendrogram, cut: Cut): number[] {
  refuseUnknownOptions(cut, ['clusters', 'maxDistance'], 'cutDendrogram');
  const count = merges.length + 1;
  const { maxDistance } = cut;
  if ((cut.clusters === undefined) === (maxDistance === undefined))
    throw new InputError('a cut needs either clusters or maxDistance');
  if (maxDistance !== undefined)
    checkOption(maxDistance >= 0, 'maxDistance', 'a number from 0 up', maxDistance);
  const { clusters = 1 + merges.filter(({ distance }) => distance > maxDistance!).length } = cut;
  checkClusterCount(clusters, count);
  const roots = Int32Array.from({ length: 2 * count - 1 }, (_, node) => node);
  for (let k = count - clusters - 1; k >= 0; k--)
    roots[merges[k].left] = roots[merges[k].right] = roots[count + k];
  const numbers = new Map<number, number>();
  return Array.from(
    roots.subarray(0, count),
    (root) => numbers.get(root) ?? numbers.set(root, numbers.size).get(root)!,
  );
}
