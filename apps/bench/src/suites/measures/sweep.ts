// Every measure and space through the library. It runs in Node, and is bundled for Chromium.
import { type Measure, type Space, vectors } from '@tswarp/core';
import { assembly, randomWalk } from '@tswarp/datasets';
import * as lie from '@tswarp/lie-groups';
import { align, dtw, gem } from '@tswarp/measures';
import { allMeasures } from '@tswarp/measures/all';
import { matrix, nearest, search } from '@tswarp/search';
import { wasm } from '@tswarp/wasm-backend';

export const LENGTH = 64;
const QUERIES = 4;
/** A run that took this long is not repeated, and one that may take this long is left out. */
const SECONDS = { once: 0.2, never: 3 };
/** Short runs are repeated for this long, since a page's clock is coarse. */
const ROUND_MILLISECONDS = 10;

const SPACES: Record<string, Space> = {
  '3 channels': vectors([1, 1, 1]),
  circle: lie.circle,
  rotation: lie.rotation,
  inertial: lie.inertialRotation([1, 2, 3]),
  pose: lie.pose,
  kinetic: lie.kinetic({ alpha: 1, beta: 2, inertia: [1, 2, 3] }),
  product: lie.product([lie.rotation, vectors([1])]),
  skeleton: lie.skeleton([-1, 0, 1]),
};

interface Case {
  name: string;
  measure: Measure;
  space?: Space;
}

const CASES = [
  ...allMeasures.map((measure) => ({ name: measure.id, measure })),
  ...Object.entries(SPACES).flatMap(([name, space]) =>
    [dtw, gem].map((measure) => ({ name: `${measure.id}, ${name}`, measure, space })),
  ),
] as Case[];

export const caseNames = CASES.map(({ name }) => name);

let motion: Float64Array[] | undefined;

/** Random walks, or for spaces with rotations, cuts from a generated movement. */
function series(space: Space | undefined, length: number, seed: number) {
  const count = space?.channels ?? 1;
  if (count < 4) {
    const walk = (c: number) => randomWalk(length, { seed: count * seed + c });
    return { channels: Array.from({ length: count }, (_, c) => walk(c)) };
  }
  const poses = (motion ??= assembly({ cycles: 100 }).stream.channels);
  const cut = (c: number) => {
    const [values, start] = count % 4 === 0 ? [poses[c % 4], 400 * (c >> 2)] : [poses[c], 0];
    return new Float64Array(length).map((_, i) => values[(start + 37 * seed + i) % values.length]);
  };
  return { channels: Array.from({ length: count }, (_, c) => cut(c)) };
}

const several = (space: Space | undefined, count: number, first: number) =>
  Array.from({ length: count }, (_, k) => series(space, LENGTH, first + k));

const ONE_THREAD = { backend: wasm, threads: 1 };

interface Job {
  /** Tiny, usual and tenfold. */
  sizes: number[];
  /** The work grows by this power of the size, at most. */
  power: number;
  /** Makes the input, and gives the action to time. */
  prepare(use: Case, size: number): () => number | Promise<number>;
}

export const JOBS: Record<string, Job> = {
  Call: {
    sizes: [16, 128, 1280],
    power: 2,
    prepare({ measure, space }, size) {
      const [a, b] = [1, 2].map((seed) => series(space, size, seed));
      return () => measure(a, b, { space });
    },
  },
  Path: {
    sizes: [16, 128, 1280],
    power: 2,
    prepare({ measure, space }, size) {
      const [a, b] = [1, 2].map((seed) => series(space, size, seed));
      return () => align(measure, a, b, { space }).distance;
    },
  },
  Search: {
    sizes: [200, 5000, 50_000],
    power: 1,
    prepare({ measure, space }, size) {
      const [stream, query] = [series(space, size, 9), series(space, LENGTH, 1)];
      const options = { measure, space, ...ONE_THREAD };
      return async () => (await search(stream, query, options)).matches[0].distance;
    },
  },
  Matrix: {
    sizes: [2, 12, 120],
    power: 2,
    prepare({ measure, space }, size) {
      const all = several(space, size, 1);
      const options = { measure, space, ...ONE_THREAD };
      return async () => (await matrix(all, undefined, options)).distances[1];
    },
  },
  Nearest: {
    sizes: [2, 100, 1000],
    power: 1,
    prepare({ measure, space }, size) {
      const [all, queries] = [several(space, size, QUERIES), several(space, QUERIES, 0)];
      const options = { measure, space, ...ONE_THREAD };
      return async () => (await nearest(all, queries, options)).neighbors[0][0].distance;
    },
  },
};

export interface Cell {
  job: string;
  name: string;
  size: number;
  seconds: number;
  answer: number;
}

/** The better of two rounds, of which the first also compiles. */
async function time(action: () => number | Promise<number>) {
  let [seconds, answer] = [Infinity, NaN];
  for (let round = 0; round < 2; round++) {
    const began = performance.now();
    let runs = 0;
    for (; runs === 0 || performance.now() - began < ROUND_MILLISECONDS; runs++)
      answer = await action();
    seconds = Math.min(seconds, (performance.now() - began) / 1000 / runs);
    if (seconds > SECONDS.once) break;
  }
  return { seconds, answer };
}

/** Times one case in every job, at the first `sizeCount` sizes. */
export async function sweep(name: string, sizeCount: number): Promise<Cell[]> {
  const use = CASES[caseNames.indexOf(name)];
  const cells: Cell[] = [];
  for (const [job, details] of Object.entries(JOBS)) {
    for (const [k, size] of details.sizes.slice(0, sizeCount).entries()) {
      if (k === 2 && cells.at(-1)!.seconds * 10 ** details.power > SECONDS.never) break;
      cells.push({ job, name, size, ...(await time(details.prepare(use, size))) });
    }
  }
  return cells;
}
