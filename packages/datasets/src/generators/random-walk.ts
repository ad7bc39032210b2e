import { refuseUnknownOptions } from '@tswarp/core';
import { createRandom, type SampleSource, type Seeded, take } from './source.js';

/** The running sum of standard normal steps. */
export function randomWalkSource(options: Seeded = {}): SampleSource {
  refuseUnknownOptions(options, ['seed'], 'a random walk');
  const random = createRandom(options.seed);
  let level = 0;
  return () => (level += random.normal());
}

export const randomWalk = (length: number, options?: Seeded) =>
  take(randomWalkSource(options), length);
