import {
  type AnySeries,
  checkOption,
  type Normalization,
  refuseUnknownOptions,
} from '@tswarp/core';
import type { Collection } from '@tswarp/search';
import { checkRunOptions, pacer, type Watching } from '@tswarp/search/nearest-engine';
import { admit, type IndexSettings } from './admit.js';
import { bulkLoad } from './bulk-load.js';
import { MOST_SEGMENTS, NORMALIZATIONS } from './file/format.js';
import { type IndexBytes, readIndex } from './file/read.js';
import { type Put, writeIndex } from './file/write.js';
import { inserted } from './insert.js';
import { answer, type Answers, type QueryOptions } from './query.js';
import { CAPACITY, Layout, leafOf, type Tree } from './tree.js';

export interface BuildOptions extends Partial<IndexSettings>, Watching {}

/** Keogh's exact index: one R-tree over PAA for each length of series. */
export class SeriesIndex implements IndexSettings {
  readonly segments: number;
  readonly normalize: Normalization;
  readonly #trees: Map<number, Tree>;
  readonly #bytes?: IndexBytes;
  #size: number;

  /** Use `buildIndex` or `loadIndex`. */
  constructor(settings: IndexSettings, trees: Tree[], size: number, bytes?: IndexBytes) {
    this.segments = settings.segments;
    this.normalize = settings.normalize;
    this.#trees = new Map(trees.map((tree) => [tree.layout.length, tree]));
    this.#size = size;
    this.#bytes = bytes;
  }

  /** The number of series. */
  get size(): number {
    return this.#size;
  }

  /** The lengths that its series have. */
  get lengths(): number[] {
    return [...this.#trees.keys()];
  }

  /** Adds a series in memory, and returns its index. */
  insert(series: AnySeries): number {
    const samples = admit([series], 'the insertion', this.normalize).copy(0);
    const old = this.#trees.get(samples.length);
    const layout = old?.layout ?? new Layout(samples.length, this.segments);
    const entry = { id: this.#size, point: layout.point(samples), samples };
    this.#trees.set(layout.length, { layout, root: inserted(old?.root, entry, layout) });
    return this.#size++;
  }

  /** What `nearest` of @tswarp/search finds in the same series. */
  nearest(queries: Collection, options: QueryOptions = {}): Promise<Answers> {
    return answer([...this.#trees.values()], this, queries, options);
  }

  /**
   * Hands over the bytes of its file, in order, and returns their number. In Node, save it with
   * `writeAtomically(path, (put) => index.write(put))` of `@tswarp/datasets/node`.
   */
  async write(put: Put, options: Watching = {}): Promise<number> {
    checkOption(typeof put === 'function', 'put', 'a function', put);
    refuseUnknownOptions(options, ['signal', 'onProgress'], 'write');
    checkRunOptions(options);
    return writeIndex([...this.#trees.values()], this, this.#size, put, options);
  }

  /** Lets go of the file that it answers from, if any. */
  close(): void {
    this.#bytes?.close?.();
  }
}

/** The share of a build that passes before the first leaf is made. */
const FIRST_PASS = 0.4;

/** Indexes a collection, which may be empty. The index keeps its own copy. */
export async function buildIndex(
  collection: Collection,
  options: BuildOptions = {},
): Promise<SeriesIndex> {
  refuseUnknownOptions(options, ['segments', 'normalize', 'signal', 'onProgress'], 'buildIndex');
  const { segments = 32, normalize = 'none', signal, onProgress } = options;
  const isCount = Number.isInteger(segments) && segments >= 1 && segments <= MOST_SEGMENTS;
  checkOption(isCount, 'segments', `a whole number from 1 to ${MOST_SEGMENTS}`, segments);
  const modes = `one of ${NORMALIZATIONS.join(', ')}`;
  checkOption(NORMALIZATIONS.includes(normalize), 'normalize', modes, normalize);
  checkRunOptions({ signal, onProgress });
  if (collection?.length === 0) return new SeriesIndex({ segments, normalize }, [], 0);
  const { all, copy } = admit(collection, 'the collection', normalize);
  const byLength = new Map<number, number[]>();
  all.forEach(({ length }, id) => byLength.get(length)?.push(id) ?? byLength.set(length, [id]));

  const [trees, pause] = [[] as Tree[], pacer(options)];
  let done = 0;
  for (const [length, ids] of byLength) {
    const layout = new Layout(length, segments);
    const points = new Float64Array(ids.length * layout.size);
    const pointAt = (place: number) =>
      points.subarray(place * layout.size, (place + 1) * layout.size);
    const spare = ids.slice(0, CAPACITY.leaf).map(() => new Float64Array(length));
    for (let place = 0; place < ids.length; place++) {
      layout.point(copy(ids[place], spare[0]), pointAt(place));
      done += FIRST_PASS;
      if (place % CAPACITY.leaf === 0) await pause(done / all.length);
    }
    const root = await bulkLoad(points, layout, async (places) => {
      await pause(done / all.length);
      done += (1 - FIRST_PASS) * places.length;
      const entries = Array.from(places, (place, slot) => ({
        id: ids[place],
        point: pointAt(place),
        samples: copy(ids[place], spare[slot]),
      }));
      return leafOf(entries, layout);
    });
    trees.push({ layout, root });
  }
  onProgress?.(1);
  return new SeriesIndex({ segments, normalize }, trees, all.length);
}

/** Opens a saved index. Only its directory is read now; each part is checked as it is read. */
export function loadIndex(source: Uint8Array | IndexBytes): SeriesIndex {
  const bytes: IndexBytes =
    source instanceof Uint8Array
      ? {
          name: 'the index',
          size: source.length,
          read: (position, into) => into.set(source.subarray(position, position + into.length)),
        }
      : source;
  checkOption(typeof bytes?.read === 'function', 'a saved index', 'a Uint8Array', source);
  const { settings, trees, size } = readIndex(bytes);
  return new SeriesIndex(settings, trees, size, bytes);
}
