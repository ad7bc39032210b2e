export type { IndexSettings } from './admit.js';
export type { IndexBytes } from './file/read.js';
export type { Put } from './file/write.js';
export type { Answers, QueryOptions } from './query.js';
export { buildIndex, type BuildOptions, loadIndex, type SeriesIndex } from './series-index.js';
