// The best match that ends at each sample, for a measure whose matches have any length. The stream
// is cut into tiles, each after a halo of earlier samples that holds every path into it.
import {
  byJob,
  bySample,
  glideReach,
  type InlineMemory,
  InputError,
  record,
  replay,
  type Session,
  type Symbolic,
} from '@tswarp/core';
import {
  createInlineMemory,
  finisher,
  FOREIGN,
  scheduleStretches,
  stretchesNow,
} from '@tswarp/measures/engine';
import type { Request } from '../request.js';
import type { Batch } from '../shards/runner.js';
import { scaleQuery } from '../windows/scaled-query.js';
import { workOfCells } from '../work.js';
import { layOut } from './tiles.js';

export interface Stretches {
  /** NaN where no match ends. */
  distances: Float64Array;
  /** In the stream; `FOREIGN` if before the halo, and the distance is then only a lower bound. */
  starts: Float64Array;
}

/** A batch's places in blocks: the least distance in each, and a closer look at some of them. */
export interface Survey {
  /** Infinity where no match ends. */
  least: Float64Array;
  gaps: number;
  /** In float64. */
  exactly(first: number, end: number): Stretches;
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

const inStream = (column: number, origin: number) =>
  column === FOREIGN ? FOREIGN : origin + column;

export function stretchProfiler(session: Session, request: Request) {
  const { recipe, length } = request;
  const { precision, appetite } = session;
  const query = scaleQuery(request, request.query, precision);
  const source = { length, channels: query.channels.map((values) => session.upload(values)) };
  const finish = record((x, v) => {
    const { distance } = replay<Symbolic>(recipe.finish, x, (name) =>
      name === 'total_0' ? v.total : v[name],
    );
    return { distance: x.select(x.less(v.total, UNREACHED[precision]), distance, Infinity) };
  });
  const unscaled = (distance: number, otherwise: number) =>
    distance < UNREACHED[precision] ? distance / query.unit : otherwise;
  const work = workOfCells(recipe, length);
  const batch = Math.ceil(
    Math.min(appetite.values / (1 + recipe.channels / 2), (4 * appetite.cells) / work),
  );

  /** Schedules the batch in tiles that each own whole blocks. */
  function schedule({ from, to, offset, samples, history }: Batch, blockLength: number) {
    const count = to - from;
    const inBlocks = (places: number) => blockLength * Math.ceil(places / blockLength);
    // No glide enters a tile from the left, so at the stream's start the first tile owns its halo.
    const lead = recipe.schedule === 'glide' ? Math.min(history, from - offset) : history;
    const early = inBlocks(history - lead);
    const [halo, rest] = [lead + early, Math.max(1, count - early)];
    const fair = Math.ceil(rest / Math.max(2, appetite.jobs / 16));
    const own = inBlocks(
      rest / Math.ceil(rest / Math.max(LEAST_OWN, 4 * halo, Math.min(32 * halo, fair))),
    );
    const [tileCount, width] = [Math.ceil(rest / own), halo + own];
    const tiles = { first: from - offset - lead, count: tileCount, stride: own, width };
    const { channels, runs } = layOut<Float32Array | Float64Array>(
      samples,
      query,
      tiles,
      precision === 'float32' ? Float32Array : Float64Array,
    );
    const jobs = session.jobs(new Uint32Array(tileCount).map((_, t) => t * width));
    const { total, start } = scheduleStretches(session, session, recipe, {
      a: source,
      b: {
        length: width,
        channels: channels.map((values) => session.upload(values)),
        starts: jobs,
      },
      count: tileCount,
      runs: runs && session.upload(runs),
    });
    /** Where the tiles hold place `k` of the batch. */
    const indexOf = (k: number) => k + lead + halo * Math.max(0, Math.floor((k - early) / own));
    let gaps = 0;
    if (runs) for (let k = 0; k < count; k++) if (runs[indexOf(k)] === 0) gaps++;
    const operands = { ...recipe.numbers, total: bySample(total), rows: length, columns: length };
    return { jobs, width, total, start, operands, indexOf, gaps };
  }

  async function profile(part: Batch): Promise<Stretches & { gaps: number }> {
    const { from, to } = part;
    const release = session.scope();
    const { jobs, width, total, start, operands, indexOf, gaps } = schedule(part, 1);
    session.map({
      jobs,
      steps: width,
      rule: finish,
      operands,
      into: { distance: bySample(total) },
    });
    const [found, columns] = await Promise.all([session.read(total), session.read(start)]);
    release();

    const [distances, starts] = [new Float64Array(to - from), new Float64Array(to - from)];
    for (let k = 0; k < distances.length;) {
      const column = indexOf(k) % width;
      const [origin, end] = [from + k - column, Math.min(distances.length, k + width - column)];
      for (let at = indexOf(k); k < end; k++, at++) {
        distances[k] = unscaled(found[at], NaN);
        starts[k] = Number.isNaN(distances[k]) ? NaN : inStream(columns[at], origin);
      }
    }
    return { distances, starts, gaps };
  }

  async function surveyExactly(part: Batch, blockLength: number): Promise<Survey> {
    const { distances, starts, gaps } = await profile(part);
    const least = new Float64Array(Math.ceil(distances.length / blockLength)).map((_, block) => {
      let best = Infinity;
      const end = Math.min(distances.length, (block + 1) * blockLength);
      for (let k = block * blockLength; k < end; k++) if (distances[k] < best) best = distances[k];
      return best;
    });
    const exactly = (first: number, end: number) => ({
      distances: distances.subarray(first, end),
      starts: starts.subarray(first, end),
    });
    return { least, gaps, exactly };
  }

  /** Only the blocks' minima leave the backend. The last may count places after the batch. */
  async function surveyRoughly(part: Batch, blockLength: number): Promise<Survey> {
    const release = session.scope();
    const { operands, indexOf, gaps } = schedule(part, blockLength);
    const blocks = new Uint32Array(Math.ceil((part.to - part.from) / blockLength));
    const minima = session.column(blocks.length);
    session.fold({
      jobs: session.jobs(blocks.map((_, block) => indexOf(block * blockLength))),
      steps: blockLength,
      rule: finish,
      operands,
      combine: { distance: 'min' },
      into: { distance: byJob(minima) },
    });
    const least = new Float64Array(await session.read(minima)).map((v) => unscaled(v, Infinity));
    release();
    return { least, gaps, exactly: rescorer(part) };
  }

  function rescorer({ from, offset, samples, history: halo }: Batch): Survey['exactly'] {
    const exact = scaleQuery(request, request.query, 'float64');
    const finishOne = finisher(recipe, length, length);
    let memory: InlineMemory | undefined;
    return (first, end) => {
      const tile = {
        first: from - offset + first - halo,
        count: 1,
        stride: 0,
        width: halo + end - first,
      };
      const { channels, runs } = layOut(samples, exact, tile, Float64Array);
      const release = (memory ??= createInlineMemory()).scope();
      const { total, start } = stretchesNow(recipe, exact.channels, channels, runs, memory);
      const distances = total
        .subarray(halo)
        .map((sum, k) =>
          sum < Infinity ? finishOne([total, start], halo + k)[0] / exact.unit : NaN,
        );
      const starts = start.subarray(halo).map((column) => inStream(column, from + first - halo));
      release();
      return { distances, starts };
    };
  }

  return { batch, profile, survey: precision === 'float32' ? surveyRoughly : surveyExactly };
}
