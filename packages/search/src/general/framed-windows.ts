// The windows of a stream on a backend, for any measure, space and normalisation.
import {
  bySample,
  type Column,
  GAP,
  type Jobs,
  record,
  recordOnce,
  roundoff,
  type Session,
  sum,
  eachBySample,
} from '@tswarp/core';
import type { Source } from '@tswarp/measures/engine';
import { numbered } from '../normalizer.js';
import type { Request } from '../request.js';
import { REMOVED } from '../windows/frame-rules.js';
import { planFraming, Windows } from '../windows/frame-windows.js';
import { scaled, type ScaledQuery } from '../windows/scaled-query.js';
import { Tiling } from '../windows/tiling.js';
import { gaplessRuns } from './runs.js';

export interface FramedWindows {
  count: number;
  tiles: Jobs;
  /** Without its starts. */
  source: Source;
  /** 0, or `REMOVED` where a window has a gap. */
  bound: Column;
  /** About how far rounding may move each window, as a Euclidean distance. */
  slack: Column | number;
  skipped: number;
}

export interface Framer {
  tiling: Tiling;
  /** The windows that fit in the backend's memory. */
  batch: number;
  frame(samples: readonly Float64Array[]): Promise<FramedWindows>;
}

const range = (length: number) => Array.from({ length }, (_, k) => k);

const joinRule = recordOnce((channels: number) => (x, v) => ({
  bound: x.select(
    x.less(
      range(channels)
        .map((c) => v[`squares${c}`])
        .reduce((a, b) => x.max(a, b)),
      GAP ** 2 / 2,
    ),
    0,
    REMOVED,
  ),
  slack: sum(
    x,
    range(channels).map((c) => x.mul(v[`slack${c}`], v[`weight${c}`])),
  ),
}));

function countSkipped(runs: Float64Array | undefined, length: number): number {
  return runs?.subarray(length - 1).reduce((count, run) => count + Number(run < length), 0) ?? 0;
}

/** Each channel loses its own mean, and perhaps its deviation. */
function channelFramer(session: Session, request: Request, query: ScaledQuery): Framer {
  const { length } = request;
  const tiling = Tiling.anchored(length);
  const framings = query.channels.map((_, c) => planFraming(session, request, query, tiling, c));
  const apply = record((x, v) =>
    numbered(
      'p',
      framings.map((_, c) => x.mul(x.sub(v[`p${c}`], v[`f${2 * c}`]), v[`f${2 * c + 1}`])),
    ),
  );
  const weights = numbered(
    'weight',
    framings.map((_, c) => Math.sqrt(request.recipe.weights?.[c] ?? 1)),
  );
  return {
    tiling,
    batch: tiling.batch(session.appetite.values / framings.length),
    async frame(samples) {
      const all = framings.map((framing, c) => new Windows(framing, samples[c]));
      for (const windows of all) windows.frameAll();
      const { count, tiles, bound, slack } = all[0];
      const columns = {
        ...numbered(
          'squares',
          all.map((w) => w.squares),
        ),
        ...numbered(
          'slack',
          all.map((w) => w.slack),
        ),
      };
      session.map({
        jobs: tiles,
        steps: tiling.stride,
        rule: joinRule(all.length),
        operands: { ...eachBySample(columns), ...weights },
        into: eachBySample({ bound, slack }),
      });
      const frame = { apply, values: all.flatMap(({ mean, scale }) => [mean, scale]) };
      const censuses = await Promise.all(all.map((windows) => windows.census()));
      const skipped = censuses.some((census) => census.skipped > 0)
        ? countSkipped(gaplessRuns(samples), length)
        : 0;
      return {
        count,
        tiles,
        bound,
        slack,
        skipped,
        source: { length, channels: all.map((w) => w.samples), frame },
      };
    },
  };
}

/** The samples as they are, with the space's own frame if one is asked for. */
function sampleFramer(session: Session, request: Request, query: ScaledQuery): Framer {
  const { length, normalizer, recipe } = request;
  const tiling = Tiling.shared(length);
  const { rules } = normalizer;
  const [sumCount, valueCount] = [rules?.terms, rules?.solve].map(
    (rule) => Object.keys(rule?.outputs ?? {}).length,
  );
  const isExact = session.precision === 'float64' && !rules;
  let peak = 0;
  for (const values of query.channels)
    for (const value of values) peak = Math.max(peak, Math.abs(value));
  const heaviest = Math.sqrt(Math.max(...(recipe.weights ?? [1])));
  const slack = isExact
    ? 0
    : 64 * roundoff(session.precision) * peak * heaviest * Math.sqrt(length * recipe.channels);
  return {
    tiling,
    batch: tiling.batch(
      (4 * session.appetite.values) / (4 + recipe.channels + sumCount + valueCount),
    ),
    async frame(samples) {
      const count = samples[0].length - length + 1;
      const tileCount = Math.ceil(count / length);
      const size = (tileCount + 1) * length;
      const runs = gaplessRuns(samples);
      const channels = samples.map((values, c) => {
        const padded = new Float64Array(size);
        padded.set(scaled(query, values, c));
        runs?.forEach((run, i) => run || (padded[i] = 0));
        return session.upload(padded);
      });
      const bounds = new Float64Array(size).fill(REMOVED, count);
      for (let start = 0; runs && start < count; start++)
        if (runs[start + length - 1] < length) bounds[start] = REMOVED;
      const tiles = session.jobs(tiling.firstPositions(tileCount));
      const source: Source = { length, channels };
      if (rules) {
        const [sums, values] = [sumCount, valueCount].map((n) =>
          range(n).map(() => session.column(size)),
        );
        const points = eachBySample(numbered('p', channels));
        session.scan({
          jobs: tiles,
          length,
          count: length,
          rule: rules.terms,
          operands: points,
          into: numbered('s', sums),
        });
        const into = numbered(
          'f',
          values.map((column) => bySample(column)),
        );
        session.map({
          jobs: tiles,
          steps: length,
          rule: rules.solve,
          operands: eachBySample(numbered('s', sums)),
          into,
        });
        source.frame = { apply: rules.apply, values };
      }
      return {
        count,
        tiles,
        source,
        slack,
        bound: session.upload(bounds),
        skipped: countSkipped(runs, length),
      };
    },
  };
}

export function createFramer(session: Session, request: Request, query: ScaledQuery): Framer {
  const { mode } = request.normalizer;
  return (mode === 'z' || mode === 'offset' ? channelFramer : sampleFramer)(
    session,
    request,
    query,
  );
}
