import {
  type AnySeries,
  checkOption,
  describe,
  InputError,
  type Match,
  refuseUnknownOptions,
} from '@tswarp/core';
import {
  checkRunOptions,
  COMPARISON_OPTIONS,
  type ComparisonOptions,
  type MeasureOptions,
} from './options.js';
import { createRequest, type Request } from './request.js';
import { findMatches } from './select/find-matches.js';
import type { SearchJob } from './select/search-runner.js';
import type { Finding } from './select/threshold.js';
import type { RunReport } from './shards/dispatch.js';
import { OpenStream, type Stream } from './stream.js';

export interface Shape {
  /** Several shapes may share one. */
  label: string;
  series: AnySeries;
}

export interface ShapeMatch extends Match {
  label: string;
  /** Its index among the shapes. */
  shape: number;
  /** The distance for each sample, by which shapes of different lengths compete. */
  score: number;
}

export interface ShapeSearchOptions extends ComparisonOptions {
  /** All by default. */
  top?: number;
  /** Inclusive. */
  maxScore?: number;
  overlap?: number;
}

export function shapeRequests(
  stream: { length: number; channelCount?: number },
  shapes: readonly Shape[],
  options: MeasureOptions,
): Request[] {
  if (!Array.isArray(shapes) || shapes.length === 0)
    throw new InputError('shapes must be a list of at least one { label, series }');
  let { channelCount } = stream;
  return (shapes as readonly Shape[]).map((shape, index) => {
    checkOption(
      typeof shape?.label === 'string',
      `the label of shape ${index}`,
      'text',
      shape?.label,
    );
    const request = createRequest(
      { length: stream.length, channelCount },
      shape.series,
      options,
      `shape ${describe(shape.label)}`,
    );
    channelCount = request.query.length;
    return request;
  });
}

export const checkMaxScore = (maxScore: unknown): void =>
  checkOption(
    maxScore === undefined || (typeof maxScore === 'number' && maxScore >= 0),
    'maxScore',
    'a number from 0 up',
    maxScore,
  );

/** For a job that ranks by score. */
export function toShapeMatch(
  shapes: readonly Shape[],
  { units }: SearchJob,
  { start, end, shape, distance: score }: Finding,
): ShapeMatch {
  return { start, end, label: shapes[shape].label, shape, score, distance: score * units[shape] };
}

/** Searches for several shapes at once. They compete for each part of the stream; the best score wins. */
export async function searchShapes(
  stream: Stream,
  shapes: readonly Shape[],
  options: ShapeSearchOptions = {},
): Promise<RunReport & { matches: ShapeMatch[] }> {
  refuseUnknownOptions(
    options,
    ['top', 'maxScore', 'overlap', ...COMPARISON_OPTIONS],
    'a search for shapes',
  );
  checkRunOptions(options);
  const { top = Infinity, maxScore: maxDistance } = options;
  checkMaxScore(maxDistance);
  const opened = new OpenStream(stream, options.space);
  const requests = shapeRequests(opened, shapes, options);
  const {
    findings,
    job,
    pruning: _,
    ...report
  } = await findMatches(opened, requests, { ...options, top, maxDistance }, 'score');
  return { matches: findings.map((finding) => toShapeMatch(shapes, job, finding)), ...report };
}
