export interface Timed<T> {
  seconds: number;
  answer: T;
}

/** Runs once, and again until `patience` seconds have passed. Noise only ever adds time. */
export async function fastest<T>(
  patience: number,
  run: () => Timed<T> | Promise<Timed<T>>,
): Promise<Timed<T>> {
  const deadline = performance.now() + 1000 * patience;
  let best = await run();
  while (performance.now() < deadline) {
    const next = await run();
    if (next.seconds < best.seconds) best = next;
  }
  return best;
}

/** Makes a call that is too short for the clock many times over. */
export const repeated = (times: number, action: () => number) => () => {
  for (let i = 1; i < times; i++) action();
  return action();
};
