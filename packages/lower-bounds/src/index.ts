export * from './block.js';
export * from './interval.js';
export * from './keogh.js';
export * from './kim.js';
export * from './paa.js';
