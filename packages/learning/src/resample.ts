import { checkOption, refuseUnknownOptions } from '@tswarp/core';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A shuffled copy. The same seed gives the same order. */
export function shuffled<T>(items: readonly T[], seed: number): T[] {
  checkOption(seed === seed >>> 0, 'seed', 'a whole number below 2^32', seed);
  const generator = xoroshiro128plus(seed);
  // Small seeds start alike; a jump scrambles the state.
  generator.jump();
  const copy = [...items];
  for (let last = copy.length - 1; last > 0; last--) {
    const other = uniformInt(generator, 0, last);
    [copy[last], copy[other]] = [copy[other], copy[last]];
  }
  return copy;
}

/**
 * The thesis's resampling (4.2.4): a random split in which each side keeps its count of every class.
 * The indices are into the training set followed by the test set. Seed 0 gives the original split.
 */
export function stratifiedResample<Label>(
  trainLabels: readonly Label[],
  testLabels: readonly Label[],
  options: { seed?: number } = {},
): Record<'train' | 'test', number[]> {
  refuseUnknownOptions(options, ['seed'], 'stratifiedResample');
  for (const labels of [trainLabels, testLabels])
    checkOption(Array.isArray(labels), 'labels', 'an array', labels);
  const { seed = 1 } = options;
  const labels = [...trainLabels, ...testLabels];
  const room = new Map<Label, number>();
  for (const label of trainLabels) room.set(label, (room.get(label) ?? 0) + 1);
  const split = { train: [] as number[], test: [] as number[] };
  for (const index of seed === 0 ? labels.keys() : shuffled([...labels.keys()], seed)) {
    const left = room.get(labels[index]) ?? 0;
    room.set(labels[index], left - 1);
    split[left > 0 ? 'train' : 'test'].push(index);
  }
  return split;
}
