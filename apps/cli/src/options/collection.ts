// What the commands on collections share.
import type { Collection } from '@tswarp/datasets';
import { channelsOf } from '../inputs.js';
import { type BackendFlags, backendOptions, backendSettings } from './backend.js';
import { type FormatFlags, formatOptions } from './format.js';
import { type MeasureFlags, measureSettings, wholeMeasureOptions } from './measure.js';
import { labelOption, type ReadingFlags, readingOptions } from './reading.js';

export interface CollectionFlags extends MeasureFlags, ReadingFlags, BackendFlags, FormatFlags {}

export const COLLECTION = 'many series: a UCR table, .ts, .arff, .npy or one series a row';

export const collectionGroups = [
  wholeMeasureOptions,
  readingOptions,
  labelOption,
  backendOptions,
  formatOptions,
];

export const comparisonSettings = async (flags: CollectionFlags, { series }: Collection) => ({
  ...(await measureSettings(flags, channelsOf(series[0]).length)),
  ...(await backendSettings(flags)),
});
