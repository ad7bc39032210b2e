import type { Range } from '../shards/runner.js';
import { type Packed, packedLength } from './collection.js';
import { pairRuns, type Pairs } from './pairs.js';

/** Some columns of one row; `index` is that of the first among the range's pairs. */
export interface Run {
  row: number;
  first: number;
  end: number;
  index: number;
}

/** Pairs that share their two lengths, and so one launch. */
export interface Group {
  runs: Run[];
  count: number;
}

/** For each series, the index after the last one of its length. */
export function lengthEnds(packed: Packed): Uint32Array {
  const ends = new Uint32Array(packed.order.length).fill(packed.order.length);
  for (let k = ends.length - 2; k >= 0; k--) {
    ends[k] = packedLength(packed, k) === packedLength(packed, k + 1) ? ends[k + 1] : k + 1;
  }
  return ends;
}

/** Sorts a range's pairs into groups of at most `most`, given the `lengthEnds` of rows and columns. */
export function groupPairs(
  pairs: Pairs,
  range: Range,
  [rowEnds, columnEnds]: Uint32Array[],
  most: number,
): Group[] {
  const groups: Group[] = [];
  const open = new Map<number, Group>();
  for (const whole of pairRuns(pairs, range)) {
    for (let { first } = whole; first < whole.end;) {
      const key = rowEnds[whole.row] * 2 ** 26 + columnEnds[first];
      if ((open.get(key)?.count ?? most) === most)
        open.set(key, groups[groups.push({ runs: [], count: 0 }) - 1]);
      const group = open.get(key)!;
      const end = Math.min(whole.end, columnEnds[first], first + most - group.count);
      group.runs.push({ row: whole.row, first, end, index: whole.index + first - whole.first });
      group.count += end - first;
      first = end;
    }
  }
  return groups;
}

/** For each pair of a group, the entry of a list that belongs to its row or its column. */
export function gather<List extends Uint32Array | Float64Array>(
  { runs }: Group,
  side: 'a' | 'b',
  list: List,
  into: List,
): List {
  let job = 0;
  for (const { row, first, end } of runs) {
    if (side === 'a') into.fill(list[row], job, job + end - first);
    else into.set(list.subarray(first, end), job);
    job += end - first;
  }
  return into;
}
