import { checkOption, refuseUnknownOptions } from '@tswarp/core';
import type { Dendrogram, Merge } from './dendrogram.js';
import { checkDistances, type Distances } from './distances.js';

/** From a third cluster to the union of two: given its distances to them, theirs, and the three sizes. */
type Update = (
  toA: number,
  toB: number,
  between: number,
  a: number,
  b: number,
  c: number,
) => number;

const UPDATES = {
  single: (toA, toB) => Math.min(toA, toB),
  complete: (toA, toB) => Math.max(toA, toB),
  average: (toA, toB, _, a, b) => toA + ((toB - toA) * b) / (a + b),
  weighted: (toA, toB) => toA / 2 + toB / 2,
  ward(toA, toB, between, a, b, c) {
    const unit = Math.max(toA, toB) || 1;
    const sum = (a + c) * (toA / unit) ** 2 + (b + c) * (toB / unit) ** 2;
    return unit * Math.sqrt((sum - c * (between / unit) ** 2) / (a + b + c));
  },
} satisfies Record<string, Update>;

export type Linkage = keyof typeof UPDATES;

const LINKAGES = Object.keys(UPDATES) as readonly Linkage[];

/** Sorts merges that name each cluster by one of its series, and gives the clusters their numbers. */
function numbered(found: Merge[]): Merge[] {
  const count = found.length + 1;
  const parents = Int32Array.from({ length: 2 * count - 1 }, (_, node) => node);
  const root = (node: number) => {
    while (parents[node] !== node) node = parents[node] = parents[parents[node]];
    return node;
  };
  return found
    .sort((p, q) => p.distance - q.distance)
    .map((merge, k) => {
      const [left, right] = [root(merge.left), root(merge.right)].sort((p, q) => p - q);
      parents[left] = parents[right] = count + k;
      return { ...merge, left, right };
    });
}

/** Agglomerative clustering by chains of nearest neighbours (Müllner 2011), in quadratic time. */
export function agglomerate(matrix: Distances, options: { linkage?: Linkage } = {}): Dendrogram {
  refuseUnknownOptions(options, ['linkage'], 'agglomerate');
  const { linkage = 'average' } = options;
  checkOption(LINKAGES.includes(linkage), 'linkage', `one of ${LINKAGES.join(', ')}`, linkage);
  checkDistances(matrix);
  const update: Update = UPDATES[linkage];
  const { rows: count } = matrix;
  const place = (i: number, j: number) => (i > j ? (i * (i - 1)) / 2 + j : (j * (j - 1)) / 2 + i);
  const apart = new Float64Array((count * (count - 1)) / 2);
  for (let i = 0, k = 0; i < count; i++)
    for (let j = 0; j < i; j++) apart[k++] = matrix.distances[i * count + j];
  const sizes = new Int32Array(count).fill(1);
  const heights = new Float64Array(count).fill(-Infinity);
  const [alive, chain, merges] = [[...sizes.keys()], [] as number[], [] as Merge[]];
  while (alive.length > 1) {
    if (chain.length === 0) chain.push(alive[0]);
    const [tip, previous] = [chain.at(-1)!, chain.at(-2)];
    // On a tie the chain turns back, so that it cannot run in a circle.
    let closest = previous ?? alive.find((other) => other !== tip)!;
    let least = apart[place(tip, closest)];
    for (const other of alive) {
      if (other === tip || apart[place(tip, other)] >= least) continue;
      least = apart[place(tip, (closest = other))];
    }
    if (closest !== previous) {
      chain.push(closest);
      continue;
    }
    chain.length -= 2;
    const [left, right] = [Math.min(tip, closest), Math.max(tip, closest)];
    alive.splice(alive.indexOf(left), 1);
    const [a, b] = [sizes[left], sizes[right]];
    for (const other of alive) {
      if (other === right) continue;
      const at = place(other, right);
      apart[at] = update(apart[place(other, left)], apart[at], least, a, b, sizes[other]);
    }
    // Rounding must not put a merge below one of its parts.
    const distance = (heights[right] = Math.max(least, heights[left], heights[right]));
    merges.push({ left, right, distance, size: (sizes[right] = a + b) });
  }
  return { merges: numbered(merges) };
}
