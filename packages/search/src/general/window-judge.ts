import {
  byJob,
  bySample,
  type Column,
  type Jobs,
  type Operands,
  type Rule,
  type Session,
  slice,
} from '@tswarp/core';
import {
  compare,
  hasBandPerPair,
  ownBand,
  resultNames,
  SAFE_TOTALS,
  type Source,
} from '@tswarp/measures/engine';
import { exactWindows } from '../exact.js';
import { uploadSeries } from '../matrix/upload-series.js';
import type { Request } from '../request.js';
import { type ScaledQuery, scaleQuery } from '../windows/scaled-query.js';
import { workOfPart } from '../work.js';
import { createFramer, type FramedWindows, type Framer } from './framed-windows.js';
import { type Verdict, verdictRule } from './verdict.js';

/** Runs the measure itself on lists of windows. */
export class WindowJudge {
  readonly query: ScaledQuery;
  readonly framer: Framer;
  readonly source: Source;
  readonly exact: ReturnType<typeof exactWindows>;
  /** The windows that the backend should get at once. */
  readonly pieceLength: number;
  private readonly session: Session;
  private readonly request: Request;
  private readonly finish: Rule;

  constructor(session: Session, request: Request, verdict: Verdict) {
    const { recipe, length } = request;
    const { appetite, precision } = session;
    this.session = session;
    this.request = request;
    this.query = scaleQuery(request, request.query, precision);
    this.framer = createFramer(session, request, this.query);
    this.source = {
      length,
      ...uploadSeries(session, recipe, this.query.channels, [0, length + 1]),
    };
    this.exact = exactWindows(request);
    const work = recipe.parts.length * workOfPart(recipe, length, length);
    const fitting = Math.min(appetite.cells / work, appetite.values / resultNames(recipe).length);
    this.pieceLength = hasBandPerPair(recipe)
      ? 64
      : appetite.jobs * Math.ceil(fitting / appetite.jobs);

    this.finish = verdictRule(recipe, precision, verdict);
  }

  /** Writes each window's verdict at its position. `numbers` are for the verdict; `limit` is a total. */
  async judge(
    windows: FramedWindows,
    samples: readonly Float64Array[],
    jobs: Jobs,
    into: Column,
    numbers: Operands,
    limit?: number,
  ) {
    const { session, request } = this;
    const { recipe } = request;
    const inner = request.length - 2 * recipe.margin;
    const slack = typeof windows.slack === 'number' ? windows.slack : bySample(windows.slack);
    const starts = hasBandPerPair(recipe) ? await session.positions(jobs) : [undefined];
    const release = session.scope();
    starts.forEach((position, job) => {
      const some = position === undefined ? jobs : slice(jobs, job, job + 1);
      const window =
        position === undefined
          ? undefined
          : this.exact.normalized(samples, this.framer.tiling.start(position));
      const band = window && ownBand(recipe, request.query, window);
      const results = compare(session, recipe, {
        a: this.source,
        b: { ...windows.source, starts: some },
        count: some.length,
        band,
        limit,
      });
      const operands = Object.fromEntries(
        resultNames(recipe).map((name, k) => [name, byJob(results[k])]),
      );
      session.map({
        jobs: some,
        steps: 1,
        rule: this.finish,
        operands: {
          ...recipe.numbers,
          ...operands,
          ...numbers,
          slack,
          rows: inner,
          columns: inner,
          limit: limit ?? Infinity,
          floor: recipe.properties.scalesWithData ? SAFE_TOTALS[session.precision][0] : -Infinity,
        },
        into: { verdict: bySample(into) },
      });
    });
    release();
  }
}
