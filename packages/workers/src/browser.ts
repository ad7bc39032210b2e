import type { Files, Thread } from './thread.js';

export const files: Files | undefined = undefined;

export const coreCount = (): number => globalThis.navigator?.hardwareConcurrency ?? 1;

/** Lets timers, messages and painting through, without the delay that browsers add to timeouts. */
export function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** The source is inlined because bundlers break a library's relative worker URLs. */
export function startThread(source: string): Thread {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(url);
  return {
    endpoint: worker,
    onDeath(listener) {
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        listener(new Error(event.message || 'it could not be started'));
      });
    },
    setIdle() {},
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
