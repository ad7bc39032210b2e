// Cylinder, bell, funnel (Saito 1994): a plateau, a rise or a fall, at a random place in noise.
import { checkOption, refuseUnknownOptions } from '@tswarp/core';
import {
  createRandom,
  joined,
  type Random,
  type SampleSource,
  type Seeded,
  take,
} from './source.js';

const PROFILES = {
  cylinder: () => 1,
  bell: (share: number) => share,
  funnel: (share: number) => 1 - share,
};

export type CbfShape = keyof typeof PROFILES;

export const CBF_SHAPES = Object.keys(PROFILES) as readonly CbfShape[];

const LENGTH = 128;

function draw(shape: CbfShape, length: number, random: Random): Float64Array {
  const onset = Math.floor(random.between(16, 33));
  const duration = Math.floor(random.between(32, 97));
  const height = 6 + random.normal();
  let index = 0;
  return take(() => {
    const share = ((++index * LENGTH) / length - onset) / duration;
    return (share >= 0 && share <= 1 ? height * PROFILES[shape](share) : 0) + random.normal();
  }, length);
}

/** One shape, of 128 samples unless `length` says otherwise. */
export function cbf(shape: CbfShape, options: Seeded & { length?: number } = {}): Float64Array {
  refuseUnknownOptions(options, ['seed', 'length'], 'cbf');
  checkOption(CBF_SHAPES.includes(shape), 'shape', `one of ${CBF_SHAPES.join(', ')}`, shape);
  return draw(shape, options.length ?? LENGTH, createRandom(options.seed));
}

/** Shapes of 128 samples in random order. */
export function cbfSource(options: Seeded = {}): SampleSource {
  refuseUnknownOptions(options, ['seed'], 'cbfSource');
  const random = createRandom(options.seed);
  return joined(() => draw(CBF_SHAPES[Math.floor(random.between(0, 3))], LENGTH, random));
}
