import { range } from './margins.js';
import type { Member } from './shortlist.js';

/** Together, the queries of a group span at most this many times as much as any one of them. */
const MOST_SPREAD = 2 ** 12;
/** Each group costs a pass over the candidates, so the last takes all that fit no other. */
const MOST_GROUPS = 8;

type Ranges = [least: number, most: number][];

const span = (ranges: Ranges) => Math.max(...ranges.map(([least, most]) => most / 2 - least / 2));

const joined = (a: Ranges, b: Ranges): Ranges =>
  a.map(([least, most], c) => [Math.min(least, b[c][0]), Math.max(most, b[c][1])]);

/**
 * The places of the queries, in groups of like scale and level. Margins grow with the joint range
 * of their queries, so one with a spike or an offset would keep all the others from pruning.
 */
export function scaleGroups(queries: readonly Member[]): number[][] {
  const groups: { places: number[]; ranges: Ranges; room: number }[] = [];
  queries.forEach(({ channels }, place) => {
    const ranges = channels.map((values) => range([values]));
    // A constant query has no scale of its own.
    const room = MOST_SPREAD * span(ranges) || Infinity;
    const group =
      groups.find((it) => span(joined(it.ranges, ranges)) <= Math.min(it.room, room)) ??
      groups.at(MOST_GROUPS - 1);
    if (!group) return void groups.push({ places: [place], ranges, room });
    group.places.push(place);
    group.ranges = joined(group.ranges, ranges);
    group.room = Math.min(group.room, room);
  });
  return groups.map(({ places }) => places);
}
