// The slides' search: nodes by rising MINDIST and series by rising LB_PAA, a batch at a time.
import type { Member, Shortlist } from '@tswarp/search/nearest-engine';
import FlatQueue from 'flatqueue';
import type { PaaBounds } from './paa-bounds.js';
import type { Leaf, Node } from './tree.js';

/** The first batches are small, since they soon bring the threshold down. */
const NODES = { first: 8, most: 128 };
const SERIES = { early: 32, most: 256 };

/** Gives `compare` every series that the shortlist may want, and returns how many it gave. */
export async function searchTree(
  root: Node,
  bounds: PaaBounds,
  list: Shortlist,
  compare: (candidates: Member[]) => Promise<void>,
): Promise<number> {
  const [nodes, series] = [new FlatQueue<Node>(), new FlatQueue<number>()];
  // A series is queued by its number among those that were bounded.
  const [owners, slots] = [[] as Leaf[], [] as number[]];
  let compared = 0;
  function take<Item>(queue: FlatQueue<Item>, most: number): Item[] {
    const [items, limit] = [[] as Item[], bounds.limit(list.reach)];
    while (items.length < most && queue.length > 0 && queue.peekValue()! <= limit)
      items.push(queue.pop()!);
    return items;
  }
  async function compareBest(most: number): Promise<boolean> {
    const candidates = take(series, most).map((k) => ({
      index: owners[k].page().ids[slots[k]],
      channels: [owners[k].series(slots[k])],
    }));
    compared += candidates.length;
    if (candidates.length > 0) await compare(candidates);
    return candidates.length > 0;
  }

  nodes.push(root, 0);
  for (let most = NODES.first; ; most = Math.min(2 * most, NODES.most)) {
    const batch = take(nodes, most);
    if (batch.length === 0) break;
    const limit = bounds.limit(list.reach);
    const children = batch.flatMap((node) => node.children ?? []);
    const boxTotals = await bounds.totals(
      'boxes',
      children.map(({ box }) => box),
    );
    // An overflow may give NaN, which bounds nothing.
    children.forEach((child, k) => boxTotals[k] > limit || nodes.push(child, boxTotals[k] || 0));
    const leaves = batch.flatMap(({ leaf }) => leaf ?? []);
    const totals = await bounds.totals(
      'points',
      leaves.map((leaf) => leaf.page().points),
    );
    let k = 0;
    for (const leaf of leaves) {
      for (let slot = 0; slot < leaf.count; slot++, k++) {
        if (totals[k] > limit) continue;
        series.push(owners.push(leaf) - 1, totals[k] || 0);
        slots.push(slot);
      }
    }
    await compareBest(SERIES.early);
  }
  while (await compareBest(SERIES.most));
  return compared;
}
