export const powerOfTwoAbove = (value: number): number => 2 ** Math.ceil(Math.log2(value));

export const powerOfTwoBelow = (value: number): number => 2 ** Math.floor(Math.log2(value));

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

/** Cuts `[0, length)` into the fewest parts of at most `most`, all nearly equal. */
export function* evenParts(length: number, most: number): Generator<[start: number, end: number]> {
  const size = Math.ceil(length / Math.ceil(length / Math.max(1, Math.floor(most))));
  for (let start = 0; start < length; start += size) yield [start, Math.min(length, start + size)];
}
