import {
  type Backend,
  checkOption,
  type Measure,
  type Normalization,
  type Window,
} from '@tswarp/core';

/** How to run a long call. None of these changes an exact answer. */
export interface RunOptions {
  /** By default WebAssembly, joined by a hardware GPU if the job turns out long enough. */
  backend?: Backend;
  /** The most threads to use. By default all cores, once the job turns out long enough. */
  threads?: number;
  signal?: AbortSignal;
  /** Called with the share of the work that is done, rising from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface ProfileOptions extends RunOptions {
  /** `dtw` by default. */
  measure?: Measure<never>;
  /** The measure's own options. */
  parameters?: Readonly<Record<string, unknown>>;
  /** `'10%'` by default, for a measure that has a window. */
  window?: Window;
  /** `'z'` by default. */
  normalize?: Normalization;
}

export interface SearchOptions extends ProfileOptions {
  /** The most matches to return: 1 by default, or all if `maxDistance` is given. */
  top?: number;
  /** Inclusive. */
  maxDistance?: number;
  /** The share of its length that a match may have in common with a better one; 0 by default. */
  overlap?: number;
  /** Also count the windows that each stage of the cascade removes. */
  pruning?: boolean;
}

export const RUN_OPTIONS = ['backend', 'threads', 'signal', 'onProgress'];
export const PROFILE_OPTIONS = ['measure', 'parameters', 'window', 'normalize', ...RUN_OPTIONS];
export const SEARCH_OPTIONS = ['top', 'maxDistance', 'overlap', 'pruning', ...PROFILE_OPTIONS];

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
