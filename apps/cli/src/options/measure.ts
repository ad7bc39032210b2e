import type { Measure, Window } from '@tswarp/core';
import type { MeasureOptions } from '@tswarp/search';
import { Option } from 'commander';
import { group } from './group.js';
import { MEASURES } from './measures.js';
import { type SpaceFlags, spaceSettings } from './space.js';
import * as values from './values.js';

export interface MeasureFlags extends SpaceFlags {
  readonly measure: keyof typeof MEASURES;
  readonly param?: values.Parameters;
  readonly window?: Window;
  readonly itakura?: number;
  readonly independent?: boolean;
  readonly normalize?: MeasureOptions['normalize'];
}

/** The library owns the defaults of the window and the normalisation; the help only states them. */
const measureOptions = (measure: MeasureFlags['measure'], window: string, normalize: string) =>
  group('Measure', () => [
    new Option('--measure <name>', 'how series are compared')
      .choices(Object.keys(MEASURES))
      .default(measure),
    new Option('--param <name=value>', 'a parameter of the measure; repeat for more').argParser(
      values.parameter,
    ),
    new Option(
      '--window <size>',
      `how far a path may warp: 12 samples, 10%, 0.1 or none (default: ${window})`,
    ).argParser(values.window),
    new Option('--itakura <slope>', "keep paths within Itakura's parallelogram").argParser(
      values.number,
    ),
    new Option(
      '--normalize <how>',
      `z removes level and scale, offset the level, mount how a sensor is worn, heading where it faces; by default ${normalize}`,
    ).choices(['z', 'offset', 'none', 'mount', 'heading']),
    new Option('--space <name>', 'what the samples are (default: real)').choices([
      'real',
      'rotation',
      'pose',
    ]),
    new Option(
      '--weights <list>',
      'one for each channel or sensor, with commas between; or two for each pose',
    ).argParser(values.numbers),
    new Option('--independent', 'warp each channel on its own'),
  ]);

const SLIDING = ['10%', 'z for windows of numbers, else none'] as const;

export const slidingMeasureOptions = measureOptions('dtw', ...SLIDING);
export const segmentingMeasureOptions = measureOptions('gem', ...SLIDING);
export const wholeMeasureOptions = measureOptions('dtw', 'none', 'none');

/** Options for the library. `channels`, of the data, tells how many sensors `--space` has. */
export async function measureSettings(flags: MeasureFlags, channels?: number) {
  const { param: parameters, window, itakura, independent, normalize } = flags;
  const measure: Measure = await MEASURES[flags.measure]();
  const space = await spaceSettings(flags, channels);
  return { measure, parameters, window, itakura, independent, normalize, ...space };
}
