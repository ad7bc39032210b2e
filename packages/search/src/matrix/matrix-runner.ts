import { bySample, type Column, type Part, type Session } from '@tswarp/core';
import {
  compare,
  exactDistance,
  hasBandPerPair,
  ownBand,
  resultNames,
  SAFE_TOTALS,
} from '@tswarp/measures/engine';
import { DOUBTFUL, verdictRule } from '../general/verdict.js';
import type { Measuring } from '../measuring.js';
import { batches, type Outcome, type Runner } from '../shards/runner.js';
import { scaled, scaleQuery } from '../windows/scaled-query.js';
import { workOfPart } from '../work.js';
import { type Packed, packedLength, packedSeries } from './collection.js';
import { gather, type Group, groupPairs, lengthEnds } from './groups.js';
import type { Pairs } from './pairs.js';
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

const LAUNCHES_AT_ONCE = 64;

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
  const source = (packed: Packed, series: number, starts: Uint32Array) => ({
    ...uploaded.get(packed)!,
    length: packedLength(packed, series),
    starts: session.jobs(starts),
  });
  const readAll = (columns: Column[]) => Promise.all(columns.map((column) => session.read(column)));
  const ends = { a: lengthEnds(a), b: lengthEnds(b) };
  const crossing = {
    ...recipe,
    parts: recipe.parts.filter(({ rows, columns }) => rows !== columns),
  };

  const finish = verdictRule(recipe, precision, (_, distance) => distance);
  // After scaling, only a high power can underflow to zero, and only lock-step measures have those.
  const mayUnderflow = recipe.properties.scalesWithData && recipe.schedule === 'fold';
  const numbers = {
    ...recipe.numbers,
    limit: Infinity,
    floor: mayUnderflow ? SAFE_TOTALS[precision][0] : -Infinity,
  };

  /** A part that compares a series with itself is run once for each series, not for each pair. */
  async function ownResults(part: Part): Promise<Float64Array[] | undefined> {
    if (part.rows !== part.columns) return undefined;
    const packed = request[part.rows];
    const alone = { ...recipe, parts: [part] };
    const results = recipe.results.map(() => new Float64Array(packed.order.length));
    for (let first = 0, end; first < packed.order.length; first = end) {
      end = Math.min(ends[part.rows][first], first + piece);
      const release = session.scope();
      const both = source(packed, first, packed.starts.subarray(first, end));
      const found = await readAll(
        compare(session, alone, { a: both, b: both, count: end - first }),
      );
      found.forEach((values, v) => results[v].set(values, first));
      release();
    }
    return results;
  }

  async function runGroup(
    group: Group,
    own: (Float64Array[] | undefined)[],
    distances: Float64Array,
  ): Promise<void> {
    const { runs, count } = group;
    const pair = (row: number, column: number) =>
      [packedSeries(a, row), packedSeries(b, column)] as const;
    const first = source(a, runs[0].row, gather(group, 'a', a.starts, new Uint32Array(count)));
    const second = source(b, runs[0].first, gather(group, 'b', b.starts, new Uint32Array(count)));
    const band = ownBand(recipe, ...pair(runs[0].row, runs[0].first));
    const crossed = compare(session, crossing, { a: first, b: second, count, band });
    const results = recipe.parts.flatMap(
      ({ rows }, part) =>
        own[part]?.map((values) =>
          session.upload(gather(group, rows, values, new Float64Array(count))),
        ) ?? crossed.splice(0, recipe.results.length),
    );
    const [rows, columns] = [first, second].map(({ length }) => length - 2 * recipe.margin);
    const operands = Object.fromEntries(
      resultNames(recipe).map((name, k) => [name, bySample(results[k])]),
    );
    const into = { verdict: bySample(results[0]) };
    session.map({
      jobs: session.jobs([0]),
      steps: count,
      rule: finish,
      operands: { ...numbers, ...operands, rows, columns },
      into,
    });
    const found = await session.read(results[0]);
    const inverse = 1 / scaling.unit;
    let job = 0;
    for (const { row, first: start, end, index } of runs) {
      for (let column = start, at = index; column < end; column++, at++, job++) {
        distances[at] =
          found[job] > DOUBTFUL
            ? found[job] * inverse
            : exactDistance(recipe, ...pair(row, column));
      }
    }
  }

  const [lengthA, lengthB] = [a, b].map((packed) => packedLength(packed, packed.order.length - 1));
  const work = crossing.parts.length * workOfPart(recipe, lengthA, lengthB);
  const valuesPerPair =
    recipe.schedule === 'glide'
      ? (lengthA + lengthB) / 2
      : recipe.parts.length * recipe.results.length;
  const fitting = Math.min(appetite.values / valuesPerPair, 2 ** 20);
  // A device idles at the end of each launch, which matters less the more jobs it has had.
  const isDevice = appetite.jobs > 64;
  const lanes = appetite.jobs * (isDevice && work < appetite.cells / 2 ** 16 ? 16 : 2);
  const piece = Math.ceil(Math.min(fitting, lanes * Math.ceil(appetite.cells / work / lanes)));
  // With several launches under way, a device works on one while the results of another are finished.
  const batch = piece * (isDevice ? 4 : 1);
  let own: (Float64Array[] | undefined)[] | undefined;

  return {
    batch,
    async run(shard, pauseShard) {
      if (!own) {
        own = [];
        for (const part of recipe.parts) own.push(await ownResults(part));
      }
      const distances = new Float64Array(shard.to - shard.from);
      for (const part of batches(shard, batch, pauseShard)) {
        const groups = groupPairs(
          request.pairs,
          part,
          [ends.a, ends.b],
          hasBandPerPair(recipe) ? 1 : piece,
        );
        const into = distances.subarray(part.from - shard.from);
        for (let first = 0; first < groups.length; first += LAUNCHES_AT_ONCE) {
          const release = session.scope();
          await Promise.all(
            groups
              .slice(first, first + LAUNCHES_AT_ONCE)
              .map((group) => runGroup(group, own!, into)),
          );
          release();
          await part.pause(Math.min(1, (first + LAUNCHES_AT_ONCE) / groups.length));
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
