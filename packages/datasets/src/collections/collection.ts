import { refusal } from '../bytes.js';
import type { ReadOptions } from '../dataset.js';
import type { ChannelChoice } from '../motion/choose.js';

/** One series of a collection. Its channels have one length. */
export type Member = Float64Array | { readonly channels: Float64Array[] };

export interface Collection {
  readonly name: string;
  readonly format: string;
  /** NaN padding at the end is cut off. Any other gap stays NaN. */
  readonly series: Member[];
  readonly labels?: string[];
  readonly notes: readonly string[];
}

export interface CollectionOptions extends ReadOptions, ChannelChoice {
  /** The column of a table or a 2-D array that holds the labels. */
  readonly labels?: 'first' | 'last' | 'none';
  /** What the caller knows. It counts only where the file leaves the labels open. */
  readonly expected?: { readonly isLabelled?: boolean; readonly length?: number };
}

/** What a format makes of a collection: each series as its channels, padding and all. */
export interface Gathered {
  readonly series: Float64Array[][];
  readonly labels?: string[];
  readonly notes?: readonly string[];
}

const MOST_SERIES = 5_000_000;
const MOST_SAMPLES = 2 ** 29;

/** A collection is held in memory. `series` counts each channel. */
export function checkRoom(file: { name: string }, series: number, samples: number): void {
  if (series <= MOST_SERIES && samples <= MOST_SAMPLES) return;
  const limit = `${MOST_SERIES} series and ${MOST_SAMPLES} samples, every channel counted`;
  throw refusal(file, `a collection is limited to ${limit}`);
}
