import { cellCount, type Recipe, type Session } from '@tswarp/core';
import {
  compare,
  exactDistance,
  finisher,
  hasBandPerPair,
  ownBand,
  recipeBand,
  SAFE_TOTALS,
} from '@tswarp/measures/engine';
import type { Measuring } from '../measuring.js';
import { batches, type Outcome, type Range, type Runner } from '../shards/runner.js';
import { scaled, scaleQuery } from '../windows/scaled-query.js';
import { type Packed, packedLength, packedSeries } from './collection.js';
import { pairRuns, type Pairs } from './pairs.js';
import { uploadSeries } from './upload-series.js';

export interface MatrixRequest extends Measuring {
  a: Packed;
  /** `a` itself for a square matrix. */
  b: Packed;
  pairs: Pairs;
}

export interface MatrixOutcome extends Outcome {
  from: number;
  distances: Float64Array;
  isApproximate: boolean;
}

/** Pairs that share their two lengths, and so one launch. */
interface Group {
  rows: number[];
  columns: number[];
  indices: number[];
}

function groupByLengths({ a, b, pairs, recipe }: MatrixRequest, range: Range): Group[] {
  const groups = new Map<number, Group>();
  const isEachAlone = hasBandPerPair(recipe);
  for (const { row, first, end, index } of pairRuns(pairs, range)) {
    let [group, length] = [undefined as Group | undefined, 0];
    for (let column = first; column < end; column++) {
      if (isEachAlone || packedLength(b, column) !== length) {
        length = packedLength(b, column);
        const key = isEachAlone ? groups.size : packedLength(a, row) * 2 ** 26 + length;
        group = groups.get(key) ?? groups.set(key, { rows: [], columns: [], indices: [] }).get(key);
      }
      group!.rows.push(row);
      group!.columns.push(column);
      group!.indices.push(index + column - first);
    }
  }
  return [...groups.values()];
}

export function matrixRunner(
  session: Session,
  request: MatrixRequest,
): Omit<Runner<MatrixOutcome>, 'close'> {
  const { recipe, a, b } = request;
  const { appetite, precision } = session;
  const scaling = scaleQuery(request, packedSeries(a, a.order.length >> 1), precision);
  const upload = ({ channels, starts }: Packed) =>
    uploadSeries(
      session,
      recipe,
      channels.map((values, c) => scaled(scaling, values, c)),
      starts,
    );
  const uploadedA = upload(a);
  const uploaded = new Map([
    [b, b === a ? uploadedA : upload(b)],
    [a, uploadedA],
  ]);
  const source = (packed: Packed, series: number[]) => ({
    ...uploaded.get(packed)!,
    length: packedLength(packed, series[0]),
    starts: session.jobs(series.map((k) => packed.starts[k])),
  });

  // A part that compares a series with itself is run once for each series, not for each pair.
  const isOwn = ({ rows, columns }: Recipe['parts'][0]) => rows === columns;
  const crossing = { ...recipe, parts: recipe.parts.filter((part) => !isOwn(part)) };
  const ownRecipes = recipe.parts.map((part) => isOwn(part) && { ...recipe, parts: [part] });
  const ownResults = recipe.parts.map(() => new Map<number, number[]>());
  const readAll = (columns: ReturnType<typeof compare>) =>
    Promise.all(columns.map((column) => session.read(column)));

  async function resultsOfOwnPart(part: number, group: Group): Promise<ArrayLike<number>[]> {
    const [packed, series] = recipe.parts[part].rows === 'a' ? [a, group.rows] : [b, group.columns];
    const known = ownResults[part];
    const missing = [...new Set(series)].filter((k) => !known.has(k));
    if (missing.length > 0) {
      const both = source(packed, missing);
      const results = await readAll(
        compare(session, ownRecipes[part] as Recipe, { a: both, b: both, count: missing.length }),
      );
      missing.forEach((k, job) =>
        known.set(
          k,
          results.map((values) => values[job]),
        ),
      );
    }
    return recipe.results.map((_, v) => series.map((k) => known.get(k)![v]));
  }

  async function runGroup(group: Group, into: Float64Array): Promise<void> {
    const { rows, columns, indices } = group;
    const pair = (job: number) =>
      [packedSeries(a, rows[job]), packedSeries(b, columns[job])] as const;
    const [first, second] = [source(a, rows), source(b, columns)];
    const band = ownBand(recipe, ...pair(0));
    const crossed: ArrayLike<number>[] = await readAll(
      compare(session, crossing, { a: first, b: second, count: rows.length, band }),
    );
    const results = [];
    for (const [part, own] of ownRecipes.entries()) {
      results.push(
        ...(own ? await resultsOfOwnPart(part, group) : crossed.splice(0, recipe.results.length)),
      );
    }
    const finish = finisher(recipe, first.length, second.length);
    const [least, most] = SAFE_TOTALS[precision];
    // After scaling, only a high power can underflow to zero, and only lock-step measures have those.
    const floor = recipe.properties.scalesWithData && recipe.schedule === 'fold' ? least : -most;
    for (let job = 0; job < indices.length; job++) {
      const outcome = finish(results, job);
      const isSafe = outcome[1] > floor && outcome[1] < most;
      into[indices[job]] = isSafe ? outcome[0] / scaling.unit : exactDistance(recipe, ...pair(job));
    }
  }

  const [lengthA, lengthB] = [a, b].map((packed) => packedLength(packed, packed.order.length - 1));
  const cells =
    recipe.schedule === 'walk' ? 8 * lengthA : cellCount(recipeBand(recipe, lengthA, lengthB));
  const work = (cells * crossing.parts.length * recipe.cell.steps.length) / 10;
  const valuesPerPair =
    recipe.schedule === 'glide'
      ? (lengthA + lengthB) / 4
      : recipe.parts.length * recipe.results.length;
  const fitting = Math.min(appetite.values / valuesPerPair, 2 ** 20);
  const batch = Math.ceil(
    Math.min(fitting, appetite.jobs * Math.ceil(appetite.cells / work / appetite.jobs)),
  );

  return {
    batch,
    async run(shard, pauseShard) {
      const distances = new Float64Array(shard.to - shard.from);
      for (const part of batches(shard, batch, pauseShard)) {
        const groups = groupByLengths(request, part);
        // Many launches share one wait for the device.
        for (let first = 0; first < groups.length; first += 64) {
          const release = session.scope();
          const into = distances.subarray(part.from - shard.from);
          await Promise.all(groups.slice(first, first + 64).map((group) => runGroup(group, into)));
          release();
          await part.pause(Math.min(1, (first + 64) / groups.length));
        }
      }
      return {
        from: shard.from,
        distances,
        skipped: 0,
        deferred: [],
        isApproximate: precision === 'float32',
      };
    },
  };
}
