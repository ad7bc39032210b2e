export * from './agglomerate.js';
export * from './average.js';
export {
  type Classification,
  classify,
  type ClassifyOptions,
  countWrong,
  type Labelled,
} from './classify.js';
export * from './dendrogram.js';
export type { Distances } from './distances.js';
export * from './k-medoids.js';
export * from './resample.js';
export * from './tune.js';
