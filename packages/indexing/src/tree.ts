// An R-tree over the PAA of series of one length.
import { segmentEdges, segmentMeans, segmentWidths } from '@tswarp/representations';

/** The most series in a leaf, and the most children of a branch. */
export const CAPACITY = { leaf: 64, branch: 16 };

/** What a query needs to bound a leaf's series. */
export interface Page {
  ids: ArrayLike<number>;
  /** The PAA of each series, end to end. */
  points: Float64Array;
}

export interface Leaf {
  readonly count: number;
  page(): Page;
  /** Those in these slots, which ascend. The caller does not change them. */
  series(slots: readonly number[]): Float64Array[];
}

/** A `box` holds the least mean of each segment, then the greatest. */
export type Node = { box: Float64Array } & (
  { leaf: Leaf; children?: undefined } | { children: Node[]; leaf?: undefined }
);

export interface Entry {
  id: number;
  point: Float64Array;
  samples: Float64Array;
}

/** How series of one length are cut into segments. */
export class Layout {
  readonly length: number;
  readonly edges: Int32Array;
  readonly widths: Float64Array;
  readonly size: number;

  /** Every path matches the end points, so each is a segment of its own, besides `segments` others. */
  constructor(length: number, segments: number) {
    const inner = length - 2;
    const between = inner > 0 ? segmentEdges(inner, Math.min(segments, inner)) : [];
    this.length = length;
    this.edges = Int32Array.from(new Set([0, 1, ...between.map((edge) => edge + 1), length]));
    this.widths = segmentWidths(this.edges);
    this.size = this.widths.length;
  }

  point(samples: Float64Array, into?: Float64Array): Float64Array {
    return segmentMeans(samples, this.edges, into);
  }
}

export interface Tree {
  readonly layout: Layout;
  root: Node;
}

/** Grows the box around a point, or around another box. */
export function enclose(box: Float64Array, other: Float64Array): Float64Array {
  const size = box.length / 2;
  const high = other.length - size;
  for (let k = 0; k < size; k++) {
    if (other[k] < box[k]) box[k] = other[k];
    if (other[high + k] > box[size + k]) box[size + k] = other[high + k];
  }
  return box;
}

const emptyBox = (size: number) => new Float64Array(2 * size).fill(Infinity).fill(-Infinity, size);

export function branchOf(children: Node[]): Node {
  const box = emptyBox(children[0].box.length / 2);
  for (const child of children) enclose(box, child.box);
  return { box, children };
}

/** Copies the entries, so that those that are read together lie together. */
export function leafOf(entries: readonly Entry[], { length, size }: Layout): Node {
  const count = entries.length;
  const [points, all] = [new Float64Array(count * size), new Float64Array(count * length)];
  const box = emptyBox(size);
  entries.forEach(({ point, samples }, slot) => {
    points.set(point, slot * size);
    all.set(samples, slot * length);
    enclose(box, point);
  });
  const page = { ids: entries.map(({ id }) => id), points };
  const series = (slots: readonly number[]) =>
    slots.map((slot) => all.subarray(slot * length, (slot + 1) * length));
  return { box, leaf: { count, page: () => page, series } };
}

export const allSeries = (leaf: Leaf): Float64Array[] =>
  leaf.series(Array.from({ length: leaf.count }, (_, slot) => slot));

export function entriesOf(leaf: Leaf, { size }: Layout): Entry[] {
  const { ids, points } = leaf.page();
  return allSeries(leaf).map((samples, slot) => ({
    id: ids[slot],
    point: points.subarray(slot * size, (slot + 1) * size),
    samples,
  }));
}

/** Parents before their children. */
export function* nodesOf(node: Node): Generator<Node> {
  yield node;
  for (const child of node.children ?? []) yield* nodesOf(child);
}
