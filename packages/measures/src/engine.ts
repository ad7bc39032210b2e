// For packages that run recipes on a backend, such as search.
export { perSample, wholeScore } from './align.js';
export { warpingStep } from './define/traits.js';
export * from './run/admit.js';
export * from './run/any-recipe.js';
export * from './run/comparison.js';
export { shortestGlide } from './run/glide-driver.js';
export { createInlineMemory, NAMES, SAFE_TOTALS } from './run/pair.js';
export * from './run/shape.js';
export * from './run/source.js';
export * from './run/stretches.js';
