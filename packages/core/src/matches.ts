import { floorShare } from './band.js';

/** The samples `[start, end)` of a stream, and how far they are from the query. */
export interface Match {
  start: number;
  end: number;
  distance: number;
}

export interface Selection {
  /** The most matches to keep. */
  top?: number;
  /** The share of the shorter match's length that two matches may have in common. */
  overlap?: number;
  /** Maps a distance to the value that orders it. */
  rank?: (distance: number) => number;
}

/** Takes candidates by rising distance, then start, then end, unless one overlaps a kept one. */
export function selectMatches<M extends Match>(
  candidates: readonly M[],
  { top = Infinity, overlap = 0, rank = (distance) => distance }: Selection = {},
): M[] {
  const ordered = candidates.toSorted(
    (a, b) => rank(a.distance) - rank(b.distance) || a.start - b.start || a.end - b.end,
  );
  if (overlap >= 1) return ordered.slice(0, top);

  const clash = (a: Match, b: Match) =>
    Math.min(a.end, b.end) - Math.max(a.start, b.start) >
    floorShare(overlap, Math.min(a.end - a.start, b.end - b.start));
  // Matches that overlap start in the same bucket or in adjacent ones.
  const bucketSize = ordered.reduce((longest, m) => Math.max(longest, m.end - m.start), 1);
  const buckets = new Map<number, M[]>();
  const kept: M[] = [];
  for (const match of ordered) {
    if (kept.length >= top) break;
    const bucket = Math.floor(match.start / bucketSize);
    const clashesIn = (near: number) => buckets.get(near)?.some((other) => clash(match, other));
    if (clashesIn(bucket) || clashesIn(bucket - 1) || clashesIn(bucket + 1)) continue;
    kept.push(match);
    if (!buckets.get(bucket)?.push(match)) buckets.set(bucket, [match]);
  }
  return kept;
}
