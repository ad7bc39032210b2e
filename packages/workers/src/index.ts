export { coreCount, files, nextTurn, startThread } from '#platform';
export { transfer } from 'comlink';
export * from './pool.js';
export type * from './thread.js';
