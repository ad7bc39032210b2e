import { copyGapless, InputError, type Normalization, normalize } from '@tswarp/core';
import type { Collection } from '@tswarp/search';
import { collectionChannels } from '@tswarp/search/nearest-engine';

export interface IndexSettings {
  /** The PAA segments between a series' end points. */
  readonly segments: number;
  /** Applied to every series and every query. */
  readonly normalize: Normalization;
}

/** The caller's series, and a way to get each as the index holds it. */
export function admit(collection: Collection, name: string, mode: Normalization) {
  const channels = collectionChannels(collection, name);
  if (channels[0].length > 1) {
    throw new InputError(
      `an index is for series of one channel, and those of ${name} have ${channels[0].length}; scan them with nearest`,
    );
  }
  const all = channels.map(([series]) => series);
  function copy(index: number, into: Float64Array = new Float64Array(all[index].length)) {
    copyGapless(all[index], into, `series ${index} of ${name}`);
    return mode === 'none' ? into : normalize(into, mode, into);
  }
  return { all, copy };
}
