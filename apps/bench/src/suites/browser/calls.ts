// Bundled for Chromium, and run in Node to check the answers.
import { randomWalk } from '@tswarp/datasets';
import { dtw } from '@tswarp/measures';
import { matrix, search } from '@tswarp/search';

export { sweep } from '../measures/sweep.js';

export const QUERY = 256;

const walks = (lengths: number[]) =>
  lengths.map((length, k) => randomWalk(length, { seed: k + 1 }));

/** Each makes its input, and gives the action to time. */
export const calls: Record<string, (size: number) => () => number | Promise<number>> = {
  dtw(size) {
    const [a, b] = walks([size, size]);
    return () => dtw(a, b);
  },
  search(size) {
    const [stream, query] = walks([size, QUERY]);
    return async () => (await search(stream, query)).matches[0].distance;
  },
  matrix(size) {
    const all = walks(Array<number>(size).fill(128));
    return async () => (await matrix(all)).distances[1];
  },
};
