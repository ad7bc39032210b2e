import type { RunOptions } from '../options.js';
import { nextTurn } from '@tswarp/workers';

export type Watching = Pick<RunOptions, 'signal' | 'onProgress'>;

const TURN_MILLISECONDS = 20;

/** The returned call reports progress, lets other work through, and throws once aborted. */
export function pacer({ signal, onProgress }: Watching): (share: number) => Promise<void> {
  signal?.throwIfAborted();
  let lastTurn = performance.now();
  return async (share) => {
    if (performance.now() - lastTurn < TURN_MILLISECONDS) return;
    onProgress?.(share);
    await nextTurn();
    signal?.throwIfAborted();
    lastTurn = performance.now();
  };
}
