export type { Shape } from '@tswarp/search';
export * from './learn-threshold.js';
export * from './segment.js';
