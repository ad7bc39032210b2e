/** Work that ends sooner shows no bar. */
const DELAY = 500;
const FRAME = 100;
const WIDTH = 24;

let isShown = false;

export function clearProgress(): void {
  if (isShown) process.stderr.write('\r\x1b[K');
  isShown = false;
}

function timeLeft(seconds: number): string {
  if (!Number.isFinite(seconds)) return '';
  if (seconds < 100) return `${Math.ceil(seconds)} s left`;
  return seconds < 6000
    ? `${Math.round(seconds / 60)} min left`
    : `${Math.round(seconds / 3600)} h left`;
}

function draw(label: string, share: number, milliseconds: number): void {
  const bar = '█'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '░');
  const left = timeLeft(((milliseconds / 1000) * (1 - share)) / share);
  const line = `${bar} ${String(Math.floor(100 * share)).padStart(3)}%  ${label}  ${left}`;
  // A line that wraps cannot be drawn over.
  process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  isShown = true;
}

/** Shows a bar on standard error while long work runs, if that is a terminal. */
export async function withProgress<T>(
  label: string,
  work: (onProgress?: (share: number) => void) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return work();
  const start = performance.now();
  let due = DELAY;
  try {
    return await work((share) => {
      const elapsed = performance.now() - start;
      if (elapsed < due) return;
      due = elapsed + FRAME;
      draw(label, share, elapsed);
    });
  } finally {
    clearProgress();
  }
}
