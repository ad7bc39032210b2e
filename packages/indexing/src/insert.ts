import { divide } from './bulk-load.js';
import {
  branchOf,
  CAPACITY,
  entriesOf,
  type Entry,
  type Layout,
  leafOf,
  type Node,
} from './tree.js';

/** The child whose box must grow least; of those that hold the point, the one centred nearest. */
function bestChild(children: readonly Node[], point: Float64Array, { size, widths }: Layout) {
  let [best, leastGrowth, leastOffset] = [0, Infinity, Infinity];
  children.forEach(({ box }, child) => {
    let [growth, offset] = [0, 0];
    for (let k = 0; k < size; k++) {
      growth += widths[k] * Math.max(0, box[k] - point[k], point[k] - box[size + k]);
      offset += widths[k] * Math.abs(box[k] / 2 + box[size + k] / 2 - point[k]);
    }
    if (growth < leastGrowth || (growth === leastGrowth && offset < leastOffset))
      [best, leastGrowth, leastOffset] = [child, growth, offset];
  });
  return best;
}

/** The items as one group, or as two halves if they are too many. */
function groups<Item>(
  items: Item[],
  most: number,
  at: (item: Item) => Float64Array,
  layout: Layout,
) {
  if (items.length <= most) return [items];
  const points = new Float64Array(items.length * layout.size);
  items.forEach((item, k) => points.set(at(item), k * layout.size));
  const [order, half] = [Uint32Array.from(items.keys()), items.length >> 1];
  divide(order, half, points, layout);
  const sorted = Array.from(order, (k) => items[k]);
  return [sorted.slice(0, half), sorted.slice(half)];
}

function replacements(node: Node, entry: Entry, layout: Layout): Node[] {
  if (node.leaf) {
    const entries = [...entriesOf(node.leaf, layout), entry];
    return groups(entries, CAPACITY.leaf, ({ point }) => point, layout).map((some) =>
      leafOf(some, layout),
    );
  }
  const child = bestChild(node.children, entry.point, layout);
  const children = node.children.toSpliced(
    child,
    1,
    ...replacements(node.children[child], entry, layout),
  );
  const centre = ({ box }: Node) =>
    box.subarray(layout.size).map((high, k) => high / 2 + box[k] / 2);
  return groups(children, CAPACITY.branch, centre, layout).map(branchOf);
}

/** A root that also holds the entry. The old tree is unchanged, so a running query or save is safe. */
export function inserted(root: Node | undefined, entry: Entry, layout: Layout): Node {
  if (!root) return leafOf([entry], layout);
  const nodes = replacements(root, entry, layout);
  return nodes.length === 1 ? nodes[0] : branchOf(nodes);
}
