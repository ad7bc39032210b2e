// The slides' search, for many queries at once. In each round every query takes its nearest leaves,
// and a leaf is read once for all the queries that took it.
import type { Member, PairList, Shortlist } from '@tswarp/search/nearest-engine';
import FlatQueue from 'flatqueue';
import type { PaaBounds } from './paa-bounds.js';
import type { Leaf, Node } from './tree.js';

/** The leaves that a query takes in each round. The first two all but settle its threshold. */
const ROUNDS = [1, 48, Infinity];
/** The nodes that are bounded together. */
const BLOCK = 32;

/** What opening a branch is expected to yield. */
const LEAVES_A_BRANCH = 4;

export type Compare = (
  candidates: Member[],
  pairs: PairList,
  pause: () => Promise<void>,
) => Promise<void>;

/** The queries that have taken each node. */
type Visits<Key> = Map<Key, number[]>;

function visit<Key>(visits: Visits<Key>, key: Key, query: number): void {
  if (!visits.get(key)?.push(query)) visits.set(key, [query]);
}

function blocks<Key>(visits: Visits<Key>): [Key, number[]][][] {
  const [all, length] = [[...visits], Math.ceil(visits.size / BLOCK)];
  return Array.from({ length }, (_, k) => all.slice(k * BLOCK, (k + 1) * BLOCK));
}

export class TreeSearch {
  private readonly bounds: PaaBounds;
  private readonly lists: readonly Shortlist[];
  /** By query: the nodes that it has yet to open, by MINDIST. */
  private readonly queues: FlatQueue<Node>[];

  constructor(root: Node, bounds: PaaBounds, lists: readonly Shortlist[]) {
    this.bounds = bounds;
    this.lists = lists;
    this.queues = lists.map(() => new FlatQueue());
    for (const queue of this.queues) queue.push(root, 0);
  }

  /** Gives `compare` every pair that a shortlist may want, and returns how many it gave. */
  async run(compare: Compare, pause: (share: number) => Promise<void>): Promise<number> {
    let compared = 0;
    for (const most of ROUNDS) {
      const all = blocks(await this.takeLeaves(most));
      for (const [k, block] of all.entries()) {
        const pauseHere = () => pause(most === Infinity ? k / all.length : 0);
        const { candidates, pairs } = await this.sift(block);
        compared += pairs.queries.length;
        await (candidates.length > 0 ? compare(candidates, pairs, pauseHere) : pauseHere());
      }
    }
    return compared;
  }

  private limits(): number[] {
    return this.lists.map(({ reach }, q) => this.bounds.limit(q, reach));
  }

  /** Opens branches until each query has this many leaves, or has no nodes left. */
  private async takeLeaves(most: number): Promise<Visits<Leaf>> {
    const leaves: Visits<Leaf> = new Map();
    const [limits, wanted] = [this.limits(), this.lists.map(() => most)];
    for (;;) {
      const branches: Visits<Node[]> = new Map();
      this.queues.forEach((queue, q) => {
        for (let expected = 0; expected < wanted[q] && queue.length > 0;) {
          if (queue.peekValue()! > limits[q]) return queue.clear();
          const node = queue.pop()!;
          if (node.leaf) {
            visit(leaves, node.leaf, q);
            wanted[q]--;
          } else {
            visit(branches, node.children, q);
            expected += LEAVES_A_BRANCH;
          }
        }
      });
      if (branches.size === 0) return leaves;
      for (const block of blocks(branches)) await this.open(block, limits);
    }
  }

  private async open(block: [Node[], number[]][], limits: number[]): Promise<void> {
    const totals = await this.bounds.run(
      'boxes',
      block.map(([children, queries]) => ({ arrays: children.map(({ box }) => box), queries })),
    );
    let k = 0;
    for (const [children, queries] of block) {
      for (const q of queries) {
        for (const node of children) {
          // An overflow may give NaN, which bounds nothing.
          const total = totals[k++] || 0;
          if (total <= limits[q]) this.queues[q].push(node, total);
        }
      }
    }
  }

  /** The pairs that pass LB_PAA, and their series. */
  private async sift(block: [Leaf, number[]][]) {
    const limits = this.limits();
    const totals = await this.bounds.run(
      'points',
      block.map(([leaf, queries]) => ({ arrays: [leaf.page().points], queries })),
    );
    const candidates: Member[] = [];
    const [rows, columns]: number[][] = [[], []];
    let first = 0;
    for (const [leaf, queries] of block) {
      const { ids } = leaf.page();
      const [wanted, firstPair] = [new Uint8Array(ids.length), columns.length];
      for (const q of queries) {
        for (let slot = 0, limit = limits[q]; slot < wanted.length; slot++) {
          if (totals[first + slot] > limit) continue;
          wanted[slot] = 1;
          rows.push(q);
          columns.push(slot);
        }
        first += wanted.length;
      }
      const [slots, places]: number[][] = [[], []];
      for (let slot = 0; slot < wanted.length; slot++) {
        places.push(candidates.length + slots.length);
        if (wanted[slot]) slots.push(slot);
      }
      for (let k = firstPair; k < columns.length; k++) columns[k] = places[columns[k]];
      for (const [k, samples] of leaf.series(slots).entries())
        candidates.push({ index: ids[slots[k]], channels: [samples] });
    }
    const pairs = { queries: new Uint32Array(rows), candidates: new Uint32Array(columns) };
    return { candidates, pairs };
  }
}
