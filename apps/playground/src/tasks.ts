// The worker, and what the page says while it works.
import { wrap } from 'comlink';
import type { Engine } from './engine/worker.js';
// oxlint-disable-next-line import/default -- Vite makes this export.
import workerPath from './engine/worker.ts?worker&url';
import { byId } from './page.js';

// A worker inherits the page's security policy only if it starts from a blob.
const loader = `import ${JSON.stringify(new URL(workerPath, import.meta.url))};`;
const worker = new Worker(URL.createObjectURL(new Blob([loader], { type: 'text/javascript' })), {
  type: 'module',
});
export const engine = wrap<Engine>(worker);

const progress = byId<HTMLProgressElement>('progress');
let latest = 0;

export function showError(error?: unknown): void {
  byId('error').hidden = error === undefined;
  byId('error').textContent = (error as Error | undefined)?.message ?? '';
  if (error) byId('error').scrollIntoView({ block: 'nearest' });
}

function showState(text: string, isBusy: boolean): void {
  byId('status').textContent = text;
  byId('status').ariaBusy = String(isBusy);
  progress.removeAttribute('value');
  progress.hidden = byId('stop').hidden = !isBusy;
}

/** Runs a request. If it is still the latest when it ends, `finish` shows it and words the status. */
export async function runTask<T>(
  doing: string,
  start: () => Promise<T>,
  finish: (value: T, milliseconds: number) => string,
  fail?: () => void,
): Promise<boolean> {
  const own = ++latest;
  const began = performance.now();
  showState(`${doing}…`, true);
  try {
    const value = await start();
    if (own !== latest) return false;
    showError();
    showState(finish(value, performance.now() - began), false);
    return true;
  } catch (error) {
    if (own !== latest) return false;
    const wasStopped = (error as Error).name === 'AbortError';
    showState(wasStopped ? 'Stopped' : '', false);
    showError(wasStopped ? undefined : error);
    fail?.();
    return false;
  }
}

worker.addEventListener('message', ({ data }: MessageEvent<{ share?: number }>) => {
  if (data.share !== undefined) progress.value = data.share;
});
worker.addEventListener('error', () =>
  showError(new Error('The worker stopped. Reload the page.')),
);
byId('stop').onclick = () => void engine.stop();
