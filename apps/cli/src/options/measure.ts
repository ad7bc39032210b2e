import type { Normalization, Window } from '@tswarp/core';
import { Option } from 'commander';
import { group } from './group.js';
import * as values from './values.js';

const library = () => import('@tswarp/measures');

const MEASURES = {
  dtw: async () => (await library()).dtw,
  euclidean: async () => (await library()).euclidean,
};

export interface MeasureFlags {
  readonly measure: keyof typeof MEASURES;
  readonly window?: Window;
  readonly normalize?: Normalization;
}

/** The library owns the defaults; the help only states them. */
const measureOptions = (window: string, normalize: string) =>
  group('Measure', () => [
    new Option('--measure <name>', 'how series are compared')
      .choices(Object.keys(MEASURES))
      .default('dtw'),
    new Option(
      '--window <size>',
      `how far DTW may warp: 12 samples, 10%, 0.1 or none (default: ${window})`,
    ).argParser(values.window),
    new Option(
      '--normalize <how>',
      `z removes level and scale, offset only the level; ${normalize} by default`,
    ).choices(['z', 'offset', 'none']),
  ]);

export const slidingMeasureOptions = measureOptions('10%', 'z');
export const wholeMeasureOptions = measureOptions('none', 'none');

export async function measureSettings({ measure, window, normalize }: MeasureFlags) {
  return { measure: await MEASURES[measure](), window, normalize };
}
