import { checkOption } from '@tswarp/core';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives the next sample of an endless series. */
export type SampleSource = () => number;

export interface Seeded {
  /** A whole number below 2^32; 1 by default. The same seed gives the same series. */
  readonly seed?: number;
}

export interface Random {
  between(low: number, high: number): number;
  normal(): number;
}

export function createRandom(seed = 1): Random {
  checkOption(seed === seed >>> 0, 'seed', 'a whole number below 2^32', seed);
  const generator = xoroshiro128plus(seed);
  // Small seeds start alike; a jump scrambles the state.
  generator.jump();
  const between = (low: number, high: number) => low + (high - low) * uniformFloat64(generator);
  // Box and Muller.
  const normal = () =>
    Math.sqrt(-2 * Math.log(1 - between(0, 1))) * Math.cos(between(0, 2 * Math.PI));
  return { between, normal };
}

/** The next `length` samples. */
export function take(source: SampleSource, length: number): Float64Array {
  checkOption(length === length >>> 0, 'length', 'a whole number below 2^32', length);
  const samples = new Float64Array(length);
  for (let i = 0; i < length; i++) samples[i] = source();
  return samples;
}

/** Plays one piece after another. */
export function joined(nextPiece: () => Float64Array): SampleSource {
  let piece: Float64Array = new Float64Array();
  let index = 0;
  return () => {
    if (index === piece.length) [piece, index] = [nextPiece(), 0];
    return piece[index++];
  };
}
