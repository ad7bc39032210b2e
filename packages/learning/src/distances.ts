import { checkOption, InputError } from '@tswarp/core';

/** A square matrix, row by row, as `matrix` of @tswarp/search gives it. */
export interface Distances {
  readonly rows: number;
  readonly distances: ArrayLike<number>;
}

/** The two directions of a symmetric measure may be rounded differently. */
const ROUNDING = 1e-9;
/** Both triangles of a block this wide stay in the cache. */
const BLOCK = 64;

export function checkDistances(matrix: Distances): void {
  const { rows, distances } = matrix ?? {};
  if (!Number.isInteger(rows) || rows < 1 || distances?.length !== rows * rows)
    throw new InputError('clustering needs a square matrix of distances: { rows, distances }');
  for (let first = 0; first < rows; first += BLOCK) {
    for (let i = first; i < rows; i++) {
      for (let j = first; j < first + BLOCK && j <= i; j++) {
        const there = distances[i * rows + j];
        const back = distances[j * rows + i];
        if (Number.isFinite(there) && Math.abs(there - back) <= ROUNDING * Math.abs(there))
          continue;
        throw new InputError(
          `clustering needs finite, symmetric distances, but from series ${i} to ${j} it is ${there}, and back ${back}`,
        );
      }
    }
  }
}

export function checkClusterCount(clusters: number, series: number): void {
  const isValid = Number.isInteger(clusters) && clusters >= 1 && clusters <= series;
  checkOption(isValid, 'clusters', `a whole number from 1 to ${series}`, clusters);
}
