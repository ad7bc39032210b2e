// For packages that work on collections, such as an index that brings its own candidates.
export { collectionChannels, pack } from '../matrix/collection.js';
export { createMeasuring, type Measuring } from '../measuring.js';
export { normalizeSeries } from '../normalizer.js';
export { checkRunOptions, COMPARISON_OPTIONS } from '../options.js';
export { defaultBackend } from '../shards/crew.js';

export { scaleGroups } from './scale-groups.js';
export { membersOf, settle } from './nearest-runner.js';
export type { PairList } from './pair-lists.js';
export { PrunedScan } from './pruned-scan.js';
export { lengthOf, type Member, nearestGoal, Shortlist, type Wanted } from './shortlist.js';
export { pacer, type Watching } from './pacer.js';
