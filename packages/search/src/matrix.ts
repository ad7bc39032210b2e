import { InputError, refuseUnknownOptions } from '@tswarp/core';
import { recipeBand } from '@tswarp/measures/engine';
import {
  checkIsCollection,
  type Collection,
  collectionChannels,
  pack,
  packedLength,
} from './matrix/collection.js';
import { pairRuns, pairsBefore } from './matrix/pairs.js';
import { createMeasuring } from './measuring.js';
import { normalizeSeries } from './normalizer.js';
import { COMPARISON_OPTIONS, type ComparisonOptions } from './options.js';
import { dispatch, type RunReport } from './shards/dispatch.js';

/** 4 GiB of distances, and 512 MiB of samples, of which each thread holds a copy. */
const LIMITS = { distances: 2 ** 29, samples: 2 ** 26 };
const NAMES = ['the collection', 'the other collection'];

export interface Matrix extends Omit<RunReport, 'skipped'> {
  rows: number;
  columns: number;
  /** Row by row: from series `i` of the collection to series `j` of the other at `i * columns + j`. */
  distances: Float64Array;
}

/** The distance between every series of a collection and every series of another, or of itself. */
export async function matrix(
  collection: Collection,
  other?: Collection,
  options: ComparisonOptions = {},
): Promise<Matrix> {
  refuseUnknownOptions(options, COMPARISON_OPTIONS, 'matrix');
  const given = other === undefined ? [collection] : [collection, other];
  given.forEach((each, k) => checkIsCollection(each, NAMES[k]));
  const [rows, columns] = [collection.length, given.at(-1)!.length];
  if (rows * columns > LIMITS.distances) {
    throw new InputError(
      `a matrix of ${rows} by ${columns} has ${rows * columns} distances; the limit is ${LIMITS.distances}`,
    );
  }
  const all = [collectionChannels(collection, NAMES[0])];
  const channelCount = all[0][0].length;
  if (other) all.push(collectionChannels(other, NAMES[1], channelCount));
  const samples = all.flat().reduce((sum, [{ length }]) => sum + length * channelCount, 0);
  if (samples > LIMITS.samples)
    throw new InputError(`the series hold ${samples} samples; the limit is ${LIMITS.samples}`);

  const measuring = createMeasuring(options, channelCount);
  const [a, b = a] = all.map((each, k) =>
    pack(each, NAMES[k], options.space, (series) => normalizeSeries(measuring.normalizer, series)),
  );
  // Lengths that do not fit the measure are refused before any work: the extremes tell.
  recipeBand(measuring.recipe, packedLength(a, 0), packedLength(b, columns - 1));
  recipeBand(measuring.recipe, packedLength(a, rows - 1), packedLength(b, 0));
  const pairs = {
    rows,
    columns,
    isTriangle: !other && measuring.recipe.properties.symmetric === true,
  };
  const distances = new Float64Array(rows * columns);
  const isInOrder =
    !pairs.isTriangle && [a, b].every(({ order }) => order.every((index, k) => index === k));
  const { skipped: _, ...report } = await dispatch(
    {
      job: { kind: 'matrix', request: { ...measuring, a, b, pairs } },
      total: pairsBefore(pairs, rows),
      mostThreads: Math.floor((4 * LIMITS.samples) / samples),
      accept({ from, distances: found }) {
        if (isInOrder) return distances.set(found, from);
        for (const { row, first, end, index } of pairRuns(pairs, {
          from,
          to: from + found.length,
        })) {
          for (let column = first; column < end; column++) {
            const distance = (distances[a.order[row] * columns + b.order[column]] =
              found[index + column - first]);
            if (pairs.isTriangle) distances[b.order[column] * columns + a.order[row]] = distance;
          }
        }
      },
    },
    options,
  );
  return { rows, columns, distances, ...report };
}
