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

/** Whether two matches share more than `overlap` times the shorter one's length. */
function clash(a: Match, b: Match, overlap: number): boolean {
  const shared = Math.min(a.end, b.end) - Math.max(a.start, b.start);
  return shared > floorShare(overlap, Math.min(a.end - a.start, b.end - b.start));
}

/** Matches that have been kept, for finding those that clash with another. */
export class KeptMatches<M extends Match> {
  private readonly overlap: number;
  /** Matches that clash start in the same bucket or in adjacent ones. */
  private readonly bucketSize: number;
  private readonly buckets = new Map<number, M[]>();

  constructor(overlap: number, longest: number) {
    this.overlap = overlap;
    this.bucketSize = longest;
  }

  add(match: M): void {
    const bucket = Math.floor(match.start / this.bucketSize);
    if (!this.buckets.get(bucket)?.push(match)) this.buckets.set(bucket, [match]);
  }

  hasRival(match: Match, counts: (rival: M) => boolean = () => true): boolean {
    if (this.overlap >= 1) return false;
    const own = Math.floor(match.start / this.bucketSize);
    const isRival = (other: M) => clash(match, other, this.overlap) && counts(other);
    return [own, own - 1, own + 1].some((bucket) => this.buckets.get(bucket)?.some(isRival));
  }
}

/** The order of matches that tie. */
export const byPlace = (a: Match, b: Match): number => a.start - b.start || a.end - b.end;

/** Takes candidates by rising distance, then start, then end, unless one overlaps a kept one. */
export function selectMatches<M extends Match>(
  candidates: readonly M[],
  { top = Infinity, overlap = 0, rank = (distance) => distance }: Selection = {},
): M[] {
  const ordered = candidates.toSorted(
    (a, b) => rank(a.distance) - rank(b.distance) || byPlace(a, b),
  );
  const longest = ordered.reduce((most, { start, end }) => Math.max(most, end - start), 1);
  const kept = new KeptMatches<M>(overlap, longest);
  const selected: M[] = [];
  for (const match of ordered) {
    if (selected.length >= top) break;
    if (kept.hasRival(match)) continue;
    kept.add(match);
    selected.push(match);
  }
  return selected;
}
