export { gridMeasure } from './define/grid-measure.js';
export { lockStepMeasure } from './define/lock-step-measure.js';
export { atLeast } from './define/parameters.js';
export { dtw } from './dtw.js';
export { euclidean } from './euclidean.js';
