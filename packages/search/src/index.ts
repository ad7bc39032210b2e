export type { ProfileOptions, RunOptions, SearchOptions } from './options.js';
export { prepare, type PreparedStream, type Stream } from './prepare.js';
export * from './profile.js';
export * from './search.js';
export type { RunReport } from './shards/dispatch.js';
