// For packages that run recipes on a backend, such as search.
export * from './run/comparison.js';
export * from './run/pair.js';
export { warpingStep } from './dtw.js';
