import {
  checkOption,
  InputError,
  type Measure,
  refuseUnknownOptions,
  type Series,
  toGaplessSamples,
} from '@tswarp/core';
import type { Collection, MeasureOptions, Neighbor, RunOptions } from '@tswarp/search';
import {
  checkRunOptions,
  createMeasuring,
  defaultBackend,
  lengthOf,
  type Member,
  nearestGoal,
  pacer,
  scaleGroups,
  settle,
  Shortlist,
  type Wanted,
} from '@tswarp/search/nearest-engine';
import { admit, type IndexSettings } from './admit.js';
import { lockStep, warping } from './approaches.js';
import { TreeSearch } from './best-first.js';
import { PaaBounds } from './paa-bounds.js';
import type { Tree } from './tree.js';

export interface QueryOptions
  extends
    Wanted,
    Pick<MeasureOptions, 'window' | 'itakura'>,
    Pick<RunOptions, 'signal' | 'onProgress'> {
  /** `dtw`, the default, or `euclidean`, which compares a shorter query with each series' start. */
  measure?: Measure<never>;
  /** For `euclidean`: a factor for the squared difference at each sample of the query. */
  sampleWeights?: Series;
}

export interface Answers {
  /** For each query, nearest first; ties go to the lower index. */
  neighbors: Neighbor[][];
  /** The series that PAA could not rule out, summed over the queries. */
  compared: number;
  backend: string;
}

const OPTIONS = 'top maxDistance measure window itakura sampleWeights signal onProgress'.split(' ');

/** Queries that search together share the reading of leaves, and are all uploaded for each block. */
const BATCH = { queries: 128, samples: 2 ** 16 };

/** Queries of like scale, each batch in order of length. */
function* batches(queries: Member[]): Generator<Member[]> {
  const sorted = queries.toSorted((a, b) => lengthOf(a) - lengthOf(b));
  for (const places of scaleGroups(sorted)) {
    const fitting = Math.ceil(BATCH.samples / lengthOf(sorted[places.at(-1)!]));
    const size = Math.min(BATCH.queries, fitting);
    while (places.length > 0) yield places.splice(0, size).map((place) => sorted[place]);
  }
}

function checkLockStep(length: number, trees: Tree[], mode: string, weights?: Float64Array) {
  if (weights && weights.length !== length)
    throw new InputError(`sampleWeights has ${weights.length} values, and a query ${length}`);
  for (const { layout } of trees) {
    if (layout.length < length)
      throw new InputError(
        `a query of ${length} samples is longer than a series of ${layout.length}`,
      );
    if (layout.length > length && mode !== 'none')
      throw new InputError(
        `the index holds normalised series of ${layout.length} samples, so a Euclidean query cannot have ${length}`,
      );
  }
}

export async function answer(
  trees: Tree[],
  { normalize }: IndexSettings,
  queries: Collection,
  options: QueryOptions,
): Promise<Answers> {
  refuseUnknownOptions(options, OPTIONS, 'an index query');
  const { measure, window, itakura, sampleWeights, signal, onProgress } = options;
  checkRunOptions({ signal, onProgress });
  const measuring = createMeasuring({ measure, window, itakura, normalize }, 1);
  const { name, properties, schedule } = measuring.recipe;
  if (!properties.rootedPathSum)
    throw new InputError(`an index answers for dtw and euclidean, not for ${name}`);
  const weights =
    sampleWeights === undefined ? undefined : toGaplessSamples(sampleWeights, 'sampleWeights');
  if (weights && schedule !== 'fold') throw new InputError('sampleWeights are for euclidean alone');
  const negative = weights?.find((weight) => weight < 0);
  checkOption(negative === undefined, 'each of sampleWeights', 'a number from 0 up', negative);
  const { all, copy } = admit(queries, 'the queries', normalize);
  const members = all.map((_, index) => ({ index, channels: [copy(index)] }));
  for (const length of schedule === 'fold' ? new Set(all.map(({ length }) => length)) : [])
    checkLockStep(length, trees, normalize, weights);

  const [backend, pause] = [defaultBackend(), pacer(options)];
  const [exact, narrow] = [await backend.open('float64'), await backend.open('float32')];
  const answers: Answers = { neighbors: all.map(() => []), compared: 0, backend: backend.name };
  try {
    let done = 0;
    for (const batch of batches(members)) {
      const lists = batch.map((query) => new Shortlist(nearestGoal(measuring, query, options)));
      const pauseAt = (share: number) => pause((done + share * batch.length) / members.length);
      const { outline, compare } =
        schedule === 'fold'
          ? lockStep(batch, lists, weights)
          : warping(narrow, measuring, batch, lists);
      // Series of the queries' own length are the likeliest to lower the thresholds.
      const gap = ({ layout }: Tree) =>
        Math.abs(layout.length - lengthOf(batch[batch.length >> 1]));
      for (const [t, { layout, root }] of trees.toSorted((a, b) => gap(a) - gap(b)).entries()) {
        const release = exact.scope();
        const outlines = batch.map(({ channels }) => outline(channels[0], layout.length));
        const search = new TreeSearch(root, new PaaBounds(exact, layout, outlines), lists);
        answers.compared += await search.run(compare, (share) =>
          pauseAt((t + share) / trees.length),
        );
        release();
      }
      for (const [q, { index }] of batch.entries())
        answers.neighbors[index] = await settle(lists[q], () => pauseAt(1));
      done += batch.length;
    }
  } finally {
    exact.close();
    narrow.close();
  }
  onProgress?.(1);
  return answers;
}
