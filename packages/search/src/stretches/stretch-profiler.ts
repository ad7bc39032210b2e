// The best match that ends at each sample, for a measure whose matches have any length. The stream
// is cut into tiles, each after a halo of earlier samples that holds every path into it.
import {
  bySample,
  glideReach,
  InputError,
  record,
  replay,
  type Session,
  type Symbolic,
} from '@tswarp/core';
import { finisher, FOREIGN, scheduleStretches, stretchesNow } from '@tswarp/measures/engine';
import { gaplessRuns } from '../general/runs.js';
import type { Request } from '../request.js';
import type { Batch } from '../shards/runner.js';
import { scaleQuery, type Scaling } from '../windows/scaled-query.js';

export interface Stretches {
  /** NaN where no match ends. */
  distances: Float64Array;
  /** In the stream; `FOREIGN` if before the halo, and the distance is then only a lower bound. */
  starts: Float64Array;
  gaps: number;
}

/** The samples in the longest match. A grid's have no limit: this is a first guess, to be checked. */
export const longestStretch = ({ recipe, length }: Request): number =>
  recipe.schedule === 'glide' ? glideReach(recipe.cell).left * (length - 1) + 1 : 4 * length + 16;

const LONGEST_STRETCH = 2 ** 22;

/** The next guess, after a match proved longer. */
export function longerStretch({ recipe }: Request, longest: number): number {
  if (longest < LONGEST_STRETCH) return Math.min(4 * longest, LONGEST_STRETCH);
  throw new InputError(
    `a match of ${recipe.name} is over ${LONGEST_STRETCH} samples long, which is the limit`,
  );
}

/** What a device leaves of "no path" is at least this. */
const UNREACHED = { float32: 1e20, float64: Infinity };
const LEAST_OWN = 2048;

/** Overlapping stretches of a batch's samples. They may begin before the stream, which counts as a gap. */
interface Tiles {
  first: number;
  count: number;
  /** From one tile to the next in the stream, and the length of each. */
  stride: number;
  width: number;
}

/** The tiles end to end as a backend takes them: scaled, gaps as zeros, and the runs between gaps. */
function layOut(
  samples: readonly Float64Array[],
  { origins, unit }: Scaling,
  { first, count, stride, width }: Tiles,
) {
  let hasGaps = first < 0;
  const channels = samples.map((values, c) => {
    const tiles = new Float64Array(count * width);
    const shift = origins[c] * unit;
    for (let t = 0; t < count; t++) {
      const start = first + t * stride;
      const end = Math.min(values.length, start + width);
      if (start < 0) tiles.fill(NaN, t * width, t * width - start);
      for (let i = Math.max(0, start), at = t * width + i - start; i < end; i++, at++) {
        tiles[at] = values[i] * unit - shift;
        if (values[i] - values[i] !== 0) hasGaps = true;
      }
    }
    return tiles;
  });
  const runs = hasGaps ? gaplessRuns(channels) : undefined;
  if (runs)
    for (const tiles of channels)
      for (let i = 0; i < runs.length; i++) if (runs[i] === 0) tiles[i] = 0;
  return { channels, runs };
}

export function stretchProfiler(session: Session, request: Request) {
  const { recipe, length } = request;
  const { precision, appetite } = session;
  const query = scaleQuery(request, request.query, precision);
  const source = { length, channels: query.channels.map((values) => session.upload(values)) };
  const finish = record((x, v) => {
    const { distance } = replay<Symbolic>(recipe.finish, x, (name) =>
      name === 'total_0' ? v.total : v[name],
    );
    return { distance: x.select(x.less(v.total, UNREACHED[precision]), distance, -1) };
  });
  const work = (length * recipe.cell.steps.length) / 10;
  const batch = Math.ceil(
    Math.min(appetite.values / (1 + recipe.channels / 2), (4 * appetite.cells) / work),
  );

  async function profile(part: Batch): Promise<Stretches> {
    const { from, to, offset, history: halo } = part;
    const count = to - from;
    const fair = Math.ceil(count / Math.max(2, appetite.jobs / 16));
    const tileCount = Math.ceil(count / Math.max(LEAST_OWN, 4 * halo, Math.min(32 * halo, fair)));
    const own = Math.ceil(count / tileCount);
    const width = halo + own;
    const { channels, runs } = layOut(part.samples, query, {
      first: from - offset - halo,
      count: tileCount,
      stride: own,
      width,
    });
    const release = session.scope();
    const jobs = session.jobs(new Uint32Array(tileCount).map((_, t) => t * width));
    const b = {
      length: width,
      channels: channels.map((tiles) => session.upload(tiles)),
      starts: jobs,
    };
    const { total, start } = scheduleStretches(session, session, recipe, {
      a: source,
      b,
      count: tileCount,
      runs: runs && session.upload(runs),
    });
    const operands = { ...recipe.numbers, total: bySample(total), rows: length, columns: length };
    session.map({
      jobs,
      steps: width,
      rule: finish,
      operands,
      into: { distance: bySample(total) },
    });
    const [found, columns] = await Promise.all([session.read(total), session.read(start)]);
    release();

    const [distances, starts] = [new Float64Array(count), new Float64Array(count)];
    let gaps = 0;
    for (let t = 0; t < tileCount; t++) {
      for (
        let k = t * own, at = t * width + halo, end = Math.min(count, k + own);
        k < end;
        k++, at++
      ) {
        if (runs && runs[at] === 0) gaps++;
        distances[k] = found[at] < 0 ? NaN : found[at] / query.unit;
        starts[k] =
          found[at] < 0
            ? NaN
            : columns[at] === FOREIGN
              ? FOREIGN
              : from + t * own - halo + columns[at];
      }
    }

    return { distances, starts, gaps };
  }

  /** Returns the function that computes some places of a batch again, in float64. */
  function rescorer(part: Batch, into: Stretches) {
    const exact = scaleQuery(request, request.query, 'float64');

    const finishOne = finisher(recipe, length, length);
    const halo = part.history;
    return (first: number, end: number): void => {
      const tile = {
        first: part.from - part.offset + first - halo,
        count: 1,
        stride: 0,
        width: halo + end - first,
      };
      const { channels, runs } = layOut(part.samples, exact, tile);
      const { total, start } = stretchesNow(recipe, exact.channels, channels, runs);
      for (let k = first, at = halo; k < end; k++, at++) {
        into.distances[k] =
          total[at] < Infinity ? finishOne([total, start], at)[0] / exact.unit : NaN;
        into.starts[k] = start[at] === FOREIGN ? FOREIGN : part.from + first - halo + start[at];
      }
    };
  }

  return { batch, profile, rescorer };
}
