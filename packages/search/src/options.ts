import {
  type Backend,
  checkOption,
  type Measure,
  type Normalization,
  type SpaceOptions,
  type Window,
} from '@tswarp/core';
import type { Dispatch } from './shards/dispatch.js';

/** How to run a long call. None of these changes an exact answer. */
export interface RunOptions {
  /** By default WebAssembly, joined by a hardware GPU if the job turns out long enough. */
  backend?: Backend;
  /** The most threads to use. By default all cores, once the job turns out long enough. */
  threads?: number;
  signal?: AbortSignal;
  /** Called with the share of the work that is done, rising from 0 to 1. */
  onProgress?: (share: number) => void;
  /** Runs the shards in place of this machine's threads; `@tswarp/distributed` sets it. */
  dispatch?: Dispatch;
}

/** How two series are compared. */
export interface MeasureOptions extends SpaceOptions {
  /** `dtw` by default. */
  measure?: Measure<never>;
  /** The measure's own options. */
  parameters?: Readonly<Record<string, unknown>>;
  /** For a measure that has one. By default `'10%'` in a stream, and none between whole series. */
  window?: Window;
  /** The steepest slope of Itakura's parallelogram, which replaces the default window. */
  itakura?: number;
  /** Warps each channel on its own. */
  independent?: boolean;
  /** By default `'z'` for a stream's windows of numbers, and `'none'` for everything else. */
  normalize?: Normalization | 'mount' | 'heading';
}

export interface ComparisonOptions extends MeasureOptions, RunOptions {}

export interface SearchOptions extends ComparisonOptions {
  /** The most matches to return: 1 by default, or all if `maxDistance` is given. */
  top?: number;
  /** Inclusive. */
  maxDistance?: number;
  /** The share of its length that a match may have in common with a better one; 0 by default. */
  overlap?: number;
  /** Also count the windows that each stage of the cascade removes. */
  pruning?: boolean;
}

const RUN_OPTIONS = ['backend', 'threads', 'signal', 'onProgress', 'dispatch'];
export const MEASURE_OPTIONS = [
  'measure',
  'parameters',
  'window',
  'itakura',
  'normalize',
  'space',
  'weights',
  'independent',
];
export const COMPARISON_OPTIONS = [...MEASURE_OPTIONS, ...RUN_OPTIONS];
export const SEARCH_OPTIONS = ['top', 'maxDistance', 'overlap', 'pruning', ...COMPARISON_OPTIONS];

const MOST_THREADS = 256;

export function checkRunOptions({ backend, threads = 1, signal, onProgress }: RunOptions): void {
  const wanted = 'a backend, such as wasm from @tswarp/wasm-backend';
  checkOption(
    backend === undefined || typeof backend?.open === 'function',
    'backend',
    wanted,
    backend,
  );
  const isCount = Number.isInteger(threads) && threads >= 1 && threads <= MOST_THREADS;
  checkOption(isCount, 'threads', `a whole number from 1 to ${MOST_THREADS}`, threads);
  checkOption(
    signal === undefined || signal instanceof AbortSignal,
    'signal',
    'an AbortSignal',
    signal,
  );
  const isCallback = onProgress === undefined || typeof onProgress === 'function';
  checkOption(isCallback, 'onProgress', 'a function', onProgress);
}
