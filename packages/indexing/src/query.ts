import {
  checkOption,
  type Envelope,
  InputError,
  type Measure,
  refuseUnknownOptions,
  type Series,
  type Session,
  toGaplessSamples,
} from '@tswarp/core';
import { pathEnvelope } from '@tswarp/lower-bounds';
import { recipeBand } from '@tswarp/measures/engine';
import { euclidean } from '@tswarp/measures/euclidean';
import type { Collection, MeasureOptions, Neighbor, RunOptions } from '@tswarp/search';
import {
  checkRunOptions,
  createMeasuring,
  createScan,
  defaultBackend,
  type Measuring,
  type Member,
  nearestGoal,
  pacer,
  settle,
  Shortlist,
  type Wanted,
} from '@tswarp/search/nearest-engine';
import { admit, type IndexSettings } from './admit.js';
import { searchTree } from './best-first.js';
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
  /** The series that were read and compared, over all queries. */
  compared: number;
  backend: string;
}

const OPTIONS = 'top maxDistance measure window itakura sampleWeights signal onProgress'.split(' ');

/** How one query meets series of a given length. */
interface Approach {
  envelope(length: number): Envelope;
  weights?(length: number): Float64Array;
  compare(candidates: Member[]): Promise<void>;
}

function warping(session: Session, measuring: Measuring, query: Member, list: Shortlist): Approach {
  const [samples] = query.channels;
  const scan = createScan(session, measuring, [query]);
  return {
    envelope: (length) =>
      pathEnvelope(samples, recipeBand(measuring.recipe, samples.length, length)),
    compare: (candidates) => scan.run(candidates, [list], async () => {}),
  };
}

function lockStep(samples: Float64Array, list: Shortlist, given?: Float64Array): Approach {
  const weights = given ?? samples.map(() => 1);
  const [roots, zeros] = [weights.map(Math.sqrt), new Float64Array(samples.length)];
  const differences = zeros.slice();
  const padded = (values: Float64Array, length: number) =>
    new Float64Array(length).map((_, i) => values[i] ?? 0);
  function distance(series: Float64Array): number {
    if (!given) return euclidean(samples, series.subarray(0, samples.length));
    for (let i = 0; i < roots.length; i++) differences[i] = roots[i] * (series[i] - samples[i]);
    return euclidean(differences, zeros);
  }
  return {
    envelope: (length) => ({ lower: padded(samples, length), upper: padded(samples, length) }),
    weights: (length) => padded(weights, length),
    async compare(candidates) {
      for (const { index, channels } of candidates)
        list.add({ index, distance: distance(channels[0]) });
    },
  };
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
  const answers: Answers = { neighbors: [], compared: 0, backend: backend.name };
  try {
    for (const query of members) {
      const [samples] = query.channels;
      const list = new Shortlist(nearestGoal(measuring, query, options));
      const pauseHere = () => pause(query.index / members.length);
      const approach =
        schedule === 'fold'
          ? lockStep(samples, list, weights)
          : warping(narrow, measuring, query, list);
      const gap = ({ layout }: Tree) => Math.abs(layout.length - samples.length);
      for (const { layout, root } of trees.toSorted((a, b) => gap(a) - gap(b))) {
        const release = exact.scope();
        const { length } = layout;
        const bounds = new PaaBounds(
          exact,
          layout,
          approach.envelope(length),
          approach.weights?.(length),
        );
        answers.compared += await searchTree(root, bounds, list, (candidates) =>
          approach.compare(candidates).then(pauseHere),
        );
        release();
      }
      answers.neighbors.push(await settle(list, pauseHere));
    }
  } finally {
    exact.close();
    narrow.close();
  }
  onProgress?.(1);
  return answers;
}
