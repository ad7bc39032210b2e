import { checkOption, InputError } from '@tswarp/core';
import { rollup } from 'd3-array';
import { counted, grouped } from '../format.js';
import type { Picture, TreePanel } from '../picture.js';
import { checkOptions, checkTexts, type PictureOptions } from './check.js';

/** As in SciPy's linkage: the `n` series are nodes 0 to `n - 1`, and merge `k` makes node `n + k`. */
export interface Merge {
  left: number;
  right: number;
  distance: number;
}

export interface DendrogramOptions extends PictureOptions {
  /** One for each series; their numbers by default. */
  labels?: readonly string[];
  /** The cluster of each series, from 0, which colours its branch. */
  clusters?: ArrayLike<number>;
}

function checkMerges(merges: readonly Merge[]): void {
  checkOption(Array.isArray(merges), 'merges', 'a list of { left, right, distance }', merges);
  const used = new Set<number>();
  merges.forEach((merge, k) => {
    const isFree = (node: number) =>
      Number.isInteger(node) &&
      node >= 0 &&
      node <= merges.length + k &&
      used.size < used.add(node).size;
    if (isFree(merge?.left) && isFree(merge.right) && Number.isFinite(merge.distance)) return;
    throw new InputError(
      `merge ${k} needs a finite distance, and two earlier nodes that no other merge joins`,
    );
  });
}

/** The leaves from left to right. A chain of merges is too deep for recursion. */
function leafOrder(merges: readonly Merge[]): number[] {
  const order: number[] = [];
  for (const stack = [2 * merges.length]; stack.length > 0;) {
    const node = stack.pop()!;
    const merge = node > merges.length ? merges[node - merges.length - 1] : undefined;
    if (merge) stack.push(merge.right, merge.left);
    else order.push(node);
  }
  return order;
}

/** The tree of a hierarchical clustering. */
export function plotDendrogram(
  tree: { merges: readonly Merge[] },
  options: DendrogramOptions = {},
): Picture {
  checkOptions(options, ['labels', 'clusters'], 'plotDendrogram');
  checkMerges(tree?.merges);
  const { merges } = tree;
  const length = merges.length + 1;
  const { labels, clusters } = options;
  checkTexts(labels, length, 'labels');
  const colours: (number | undefined)[] = Array.from(clusters ?? { length });
  const areClusters =
    colours.length === length && colours.every((c) => Number.isInteger(c) && c! >= 0);
  checkOption(
    clusters === undefined || areClusters,
    'clusters',
    `${length} whole numbers from 0 up`,
    clusters,
  );
  const sizes = rollup(
    clusters ? colours : [],
    (own) => own.length,
    (colour) => colour!,
  );
  const order = leafOrder(merges);
  const points = Array.from({ length }, (): [number, number] => [0, 0]);
  order.forEach((leaf, place) => (points[leaf][0] = place));
  const joints: TreePanel['joints'] = merges.map(({ left, right, distance }) => {
    const colour = colours[left] === colours[right] ? colours[left] : undefined;
    colours.push(colour);
    points.push([(points[left][0] + points[right][0]) / 2, distance]);
    return { left: points[left], right: points[right], distance, colour };
  });
  const legend = [...sizes]
    .sort(([a], [b]) => a - b)
    .map(([colour, size]) => ({ label: `cluster ${colour} (${grouped(size)})`, colour }));
  const leaves = order.map((leaf) => labels?.[leaf] ?? String(leaf));
  return {
    title: options.title ?? 'Dendrogram',
    subtitle:
      counted(length, 'series', 'series') +
      (clusters ? ` in ${counted(sizes.size, 'cluster')}` : ''),
    panels: [
      { kind: 'tree', title: 'The distance at which series merge', length, leaves, joints, legend },
    ],
  };
}
