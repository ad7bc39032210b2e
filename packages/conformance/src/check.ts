import { type Random, seeded } from './random.js';

/** A title, and a function that rejects if the backend fails it. */
export type Check = [title: string, run: () => Promise<void>];

export async function forEachSeed(rounds: number, round: (random: Random) => Promise<void>) {
  for (let seed = 1; seed <= rounds; seed++) {
    await round(seeded(seed)).catch((cause: Error) => {
      throw new Error(`seed ${seed}: ${cause.message}`, { cause });
    });
  }
}
