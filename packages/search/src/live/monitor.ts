import {
  type AnySeries,
  type Backend,
  channelsOf,
  checkOption,
  InputError,
  refuseUnknownOptions,
  type Space,
  toSamples,
} from '@tswarp/core';
import { perSample } from '@tswarp/measures/engine';
import { checkRunOptions, MEASURE_OPTIONS, type MeasureOptions } from '../options.js';
import { createSearchJob, historyOf, longestMatch } from '../select/search-job.js';
import type { SearchJob, SearchOutcome } from '../select/search-runner.js';
import type { Finding } from '../select/threshold.js';
import {
  checkMaxScore,
  type Shape,
  type ShapeMatch,
  shapeRequests,
  toShapeMatch,
} from '../shapes.js';
import { defaultBackend } from '../shards/crew.js';
import { openRunner } from '../shards/job.js';
import type { Runner } from '../shards/runner.js';
import { LiveSelection } from './live-selection.js';

export interface MonitorOptions extends MeasureOptions {
  /** Each shape is watched for on its own, as by `search`. */
  maxDistance?: number;
  /** The shapes compete, as in `searchShapes`. */
  maxScore?: number;
  overlap?: number;
  /** The samples that a match may wait for a better one; 16 query lengths by default. */
  maxDelay?: number;
  backend?: Backend;
}

/** The shapes that compete with each other. */
interface Contest {
  job: SearchJob;
  selection: LiveSelection;
  toMatch: (finding: Finding) => ShapeMatch;
  runner?: Runner<SearchOutcome>;
}

/** A space judges the stream once it has this many samples. */
const CHECKED_SAMPLES = 32;
const LONGEST_STEP = 2 ** 18;

function createContests(shapes: readonly Shape[], options: MonitorOptions): Contest[] {
  const { maxDistance, maxScore } = options;
  if ((maxDistance === undefined) === (maxScore === undefined))
    throw new InputError('a monitor needs either maxDistance or maxScore');
  checkMaxScore(maxScore);
  const requests = shapeRequests({ length: Infinity }, shapes, options);
  const groups =
    maxScore === undefined ? requests.map((_, shape) => [shape]) : [[...requests.keys()]];
  return groups.map((members) => {
    const own = members.map((shape) => requests[shape]);
    const [{ recipe, findsStretches, length }] = own;
    const { maxDelay = 16 * Math.max(...own.map((request) => request.length)) } = options;
    checkOption(
      Number.isInteger(maxDelay) && maxDelay >= 1 && maxDelay <= 2 ** 26,
      'maxDelay',
      'a whole number from 1 to 67108864',
      maxDelay,
    );
    // Matches without a greatest length are given one, so that memory is bounded.
    const isUnbounded = findsStretches && recipe.schedule === 'grid';
    const longest = isUnbounded ? maxDelay : longestMatch(own);
    const jobWith = (overlap?: number) =>
      createSearchJob(
        own,
        Infinity,
        { overlap, maxDistance: maxDistance ?? maxScore },
        maxScore === undefined ? 'distance' : 'score',
        longest,
      );
    const job = jobWith(1);
    const selection = new LiveSelection(
      jobWith(options.overlap).goal,
      isUnbounded ? 2 * maxDelay : maxDelay,
      own.length === 1 && !findsStretches,
    );
    const toMatch = (finding: Finding) => {
      const match = toShapeMatch(
        shapes,
        { ...job, units: requests.map((_, shape) => job.units[members.indexOf(shape)]) },
        { ...finding, shape: members[finding.shape] },
      );
      return maxScore === undefined
        ? { ...match, score: perSample(recipe, match.distance, length) }
        : match;
    };
    return { job, selection, toMatch };
  });
}

/** Takes samples as they come, and gives each match as soon as no later sample can change it. */
export class Monitor {
  /** The samples taken so far. */
  length = 0;
  /** True once float32 may have changed an answer, which only a named GPU backend allows. */
  approximate = false;
  /** A match starts at most this many samples before those whose push gives it. */
  readonly horizon: number;
  private readonly contests: Contest[];
  private readonly backend: Backend;
  private readonly space?: Space;
  private readonly history: number;
  /** The latest samples, by channel. */
  private kept: Float64Array[];
  private turn: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(shapes: readonly Shape[], options: MonitorOptions) {
    refuseUnknownOptions(
      options,
      ['maxDistance', 'maxScore', 'overlap', 'maxDelay', 'backend', ...MEASURE_OPTIONS],
      'a monitor',
    );
    checkRunOptions(options);
    this.contests = createContests(shapes, options);
    this.backend = options.backend ?? defaultBackend();
    this.space = options.space;
    this.history = Math.max(CHECKED_SAMPLES, ...this.contests.map(({ job }) => historyOf(job)));
    this.horizon =
      2 * this.history + Math.max(...this.contests.map(({ selection }) => selection.maxDelay));
    this.kept = this.contests[0].job.requests[0].query.map(() => new Float64Array(0));
  }

  /** Takes one sample or several. Calls are served in order, and need not wait for each other. */
  async push(samples: number | AnySeries): Promise<ShapeMatch[]> {
    if (this.isClosed) throw new InputError('the monitor has ended');
    if ((samples as ArrayLike<unknown>)?.length === 0) return [];
    const channels = channelsOf(
      typeof samples === 'number' ? [samples] : samples,
      'the samples',
    ).map((values) => toSamples(values, 'the samples').slice());
    if (channels.length !== this.kept.length) {
      throw new InputError(
        `the samples have ${channels.length} channels, but the shapes have ${this.kept.length}`,
      );
    }
    return this.inTurn(async () => {
      const matches = [];
      for (let first = 0; first < channels[0].length; first += LONGEST_STEP) {
        matches.push(
          await this.take(channels.map((values) => values.subarray(first, first + LONGEST_STEP))),
        );
      }
      return matches.flat();
    });
  }

  /** Gives the matches that were still waiting, and frees the monitor. */
  end(): Promise<ShapeMatch[]> {
    this.isClosed = true;
    const close = () => {
      for (const contest of this.contests) {
        contest.runner?.close();
        contest.runner = undefined;
      }
    };
    return this.inTurn(async () =>
      inOrder(this.contests.map(({ selection, toMatch }) => selection.finish().map(toMatch))),
    ).finally(close);
  }

  /** After a failure every later call fails too: samples would otherwise go missing unnoticed. */
  private inTurn<T>(action: () => Promise<T>): Promise<T> {
    const result = this.turn.then(action);
    this.turn = result;
    return result;
  }

  private async take(channels: Float64Array[]): Promise<ShapeMatch[]> {
    const [from, to] = [this.length, this.length + channels[0].length];
    const offset = from - this.kept[0].length;
    const samples = this.kept.map((old, c) => {
      const joined = new Float64Array(to - offset);
      joined.set(old);
      joined.set(channels[c], old.length);
      return joined;
    });
    if (from < CHECKED_SAMPLES && to >= CHECKED_SAMPLES) this.space?.check?.(samples, 'the stream');
    this.kept = samples.map((values) => values.slice(-this.history));
    this.length = to;
    this.space?.admit?.(samples);

    const matches = [];
    for (const contest of this.contests) {
      const { job, selection, toMatch } = contest;
      contest.runner ??= await openRunner(job, this.backend);
      const shard = {
        from,
        to,
        samples,
        offset,
        history: historyOf(job),
        threshold: Infinity,
        mayDefer: false,
      };
      const { findings, isApproximate } = await contest.runner.run(shard, async () => {});
      this.approximate ||= isApproximate;
      matches.push(selection.advance(findings, to).map(toMatch));
    }
    return inOrder(matches);
  }
}

const inOrder = (lists: ShapeMatch[][]) => lists.flat().sort((a, b) => a.start - b.start);
