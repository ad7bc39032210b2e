import { branchOf, CAPACITY, type Layout, type Node } from './tree.js';

/** The spread of a segment is judged by at most this many points. */
const SAMPLE = 128;

/** The segment along which these points are most spread, its width counted. */
function widestSegment(order: Uint32Array, points: Float64Array, { size, widths }: Layout): number {
  const stride = Math.ceil(order.length / SAMPLE);
  const spreads = widths.map((width, k) => {
    const anchor = points[order[0] * size + k];
    let [count, sum, squares] = [0, 0, 0];
    for (let i = 0; i < order.length; i += stride, count++) {
      const value = points[order[i] * size + k] - anchor;
      sum += value;
      squares += value * value;
    }
    return width * (squares - (sum * sum) / count) || 0;
  });
  return spreads.indexOf(Math.max(...spreads));
}

/** Reorders, so that the first `count` points lie below the others along the widest segment. */
export function divide(order: Uint32Array, count: number, points: Float64Array, layout: Layout) {
  const segment = widestSegment(order, points, layout);
  const keys = new Float64Array(order.length);
  for (let i = 0; i < keys.length; i++) keys[i] = points[order[i] * layout.size + segment];
  // Hoare's selection. The golden ratio spreads the pivots, whatever order the keys are in.
  for (let [low, high, share] = [0, keys.length - 1, 0]; low < high;) {
    share = (share + 0.618034) % 1;
    const pivot = keys[low + Math.floor(share * (high - low))];
    let [i, j] = [low, high];
    while (i <= j) {
      while (keys[i] < pivot) i++;
      while (keys[j] > pivot) j--;
      if (i > j) break;
      const key = keys[i];
      const place = order[i];
      keys[i] = keys[j];
      order[i++] = order[j];
      keys[j] = key;
      order[j--] = place;
    }
    if (j < count) low = i;
    if (count < i) high = j;
  }
}

/** Builds a balanced tree from the top down. `leaf` makes the node for some of the points. */
export async function bulkLoad(
  points: Float64Array,
  layout: Layout,
  leaf: (places: Uint32Array) => Promise<Node>,
): Promise<Node> {
  /** The subtrees for these points, each with room for `room` of them. */
  async function subtrees(order: Uint32Array, room: number): Promise<Node[]> {
    if (order.length <= room) {
      if (room === CAPACITY.leaf) return [await leaf(order)];
      return [branchOf(await subtrees(order, room / CAPACITY.branch))];
    }
    const count = room * Math.round(Math.ceil(order.length / room) / 2);
    divide(order, count, points, layout);
    const lower = await subtrees(order.subarray(0, count), room);
    return [...lower, ...(await subtrees(order.subarray(count), room))];
  }
  const order = new Uint32Array(points.length / layout.size).map((_, place) => place);
  let room = CAPACITY.leaf;
  while (room < order.length) room *= CAPACITY.branch;
  return (await subtrees(order, room))[0];
}
